-- Accepts an event that was kept as rejected, under its old id, and answers as accept does. One that
-- turns out to be a duplicate is dropped, as it would have been on arrival. One that is refused stays.
-- For a request that is split, p_events holds its items, the first under the old id. The one answer is then a refusal
-- if any item has one, and otherwise that of a new item if there is one.
create or replace function release_rejected(
  p_events jsonb, p_sealed bytea, p_quotas jsonb, p_now timestamptz, p_search_keys jsonb default null)
returns table (event_id uuid, stored_id uuid, refusal text)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_event incoming_event := jsonb_populate_record(null::incoming_event, p_events -> 0);
begin
  perform from apps where id = v_event.app_id for key share;
  perform from destinations
  where id = any(array(select distinct unnest(destination_ids) from jsonb_populate_recordset(null::incoming_event, p_events)))
  order by id for no key update;
  perform from events where id = v_event.id and status = 'rejected' for update;
  if not found then return; end if;

  begin
    perform erase_events(array[v_event.id]);
    select a.event_id, a.stored_id, a.refusal into event_id, stored_id, refusal
    from accept(p_events, p_sealed, p_quotas, p_now, 0, null, p_search_keys) a
    order by a.refusal is null, a.stored_id <> a.event_id, a.event_id limit 1;
    if refusal is not null then raise sqlstate 'UNDO1'; end if;
  exception when sqlstate 'UNDO1' then
    null;
  end;
  return next;
end $$;
