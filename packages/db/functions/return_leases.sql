-- Undoes leases that accept granted and that found no free slot, so that they do not count as crashes.
create or replace function return_leases(p_destination_id uuid, p_delivery_ids uuid[], p_now timestamptz) returns void
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  perform from destinations where id = p_destination_id for no key update;
  perform remove_waiting(array(select delivery_id from waiting where delivery_id = any(p_delivery_ids) and fence = 1 and withdrawn));
  update waiting set leased_until = null where delivery_id = any(p_delivery_ids) and fence = 1;
  perform bring_forward(array[p_destination_id], coalesce(p_now, clock_timestamp()));
end $$;
