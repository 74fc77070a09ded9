-- Erases events of an app at its owner's wish, whatever state they are in.
-- Answers how many there were, and the destinations for which a delivery of one was waiting.
create or replace function delete_events(
  p_app_id uuid, p_event_ids uuid[], p_now timestamptz, out erased integer, out destination_ids uuid[])
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_event_ids uuid[];
  v_delivery_ids uuid[];
begin
  perform from destinations where app_id = p_app_id order by id for no key update;
  select coalesce(array_agg(id), '{}') into v_event_ids
  from (select id, app_id from events where id = any(p_event_ids) order by id for update) locked where app_id = p_app_id;
  select coalesce(array_agg(id), '{}'), coalesce(array_agg(distinct destination_id), '{}') into v_delivery_ids, destination_ids
  from unnest(v_event_ids) event_id, deliveries_of(event_id) where status in ('queued', 'retrying');
  perform withdraw(v_delivery_ids, v_now);
  perform bring_forward(destination_ids, v_now);
  perform erase_events(v_event_ids);
  erased := cardinality(v_event_ids);
end $$;
