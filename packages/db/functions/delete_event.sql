-- Returns the destinations for which a delivery of it was waiting.
create or replace function delete_event(p_event_id uuid, p_now timestamptz) returns uuid[]
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_delivery_ids uuid[];
  v_destination_ids uuid[];
begin
  perform from destinations where app_id = (select app_id from events where id = p_event_id) order by id for no key update;
  perform from events where id = p_event_id for update;
  select coalesce(array_agg(id), '{}'), coalesce(array_agg(destination_id), '{}') into v_delivery_ids, v_destination_ids
  from deliveries where event_id = p_event_id and status in ('queued', 'retrying');
  perform withdraw(v_delivery_ids, v_now);
  perform bring_forward(v_destination_ids, v_now);
  perform erase_events(array[p_event_id]);
  return v_destination_ids;
end $$;
