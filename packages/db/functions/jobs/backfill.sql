-- One step of filling the columns that the release before left empty: an event's outcome and an attempt's destination.
-- Returns the last event that it reached, or null once none is left.
create or replace function backfill(p_after uuid, p_before uuid, p_batch integer) returns uuid
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_ids uuid[] := array(select id from events where id > p_after and id < p_before order by id limit p_batch for no key update);
begin
  update attempts a set destination_id = (select destination_id from deliveries where id = a.delivery_id)
  where delivery_id = any(array(select id from deliveries where event_id = any(v_ids))) and destination_id is null;
  perform refresh_events(array(
    select id from events e
    where id = any(v_ids) and status = 'success' and outcome is null
      and (select bool_and(status = 'success') from deliveries_of(e.id) where counts) is not true), null);
  return v_ids[p_batch];
end $$;
