-- Fails a delivery that is still waiting. Returns false for one that has ended.
create or replace function cancel_delivery(p_delivery_id uuid, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_event_id uuid := event_of_delivery(p_delivery_id);
  v_destination_id uuid := (select destination_id from deliveries_of(v_event_id) where id = p_delivery_id);
begin
  perform from destinations where id = v_destination_id for no key update;
  perform from deliveries_of(v_event_id) where id = p_delivery_id and status in ('queued', 'retrying');
  if not found then return false; end if;
  perform fail_deliveries(array[p_delivery_id], v_now);
  -- Another delivery may have been waiting behind it.
  perform bring_forward(array[v_destination_id], v_now);
  return true;
end $$;
