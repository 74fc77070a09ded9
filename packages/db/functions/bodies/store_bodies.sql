-- Stores the sealed requests of new events. p_sealed holds them end to end, and each event says where its own is.
create or replace function store_bodies(p_events incoming_event[], p_sealed bytea) returns void
language plpgsql as $$
begin
  insert into payloads (event_id, sealed)
  select id, substr(p_sealed, sealed_offset + 1, sealed_length) from unnest(p_events);
end $$;
