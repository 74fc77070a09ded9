-- p_hashes gives a list of hashes for each event id. Only those of p_event_ids are stored.
create or replace function store_search_keys(p_event_ids uuid[], p_hashes jsonb) returns void
language plpgsql as $$
begin
  insert into search_keys (value_hash, event_id)
  select hash::uuid, id from unnest(p_event_ids) id, jsonb_array_elements_text(p_hashes -> id::text) hash
  on conflict do nothing;
end $$;
