-- Undoes the leases of statements whose answers never reached their caller, which knows them only by their tokens.
-- Otherwise each of those deliveries would wait for its lease to end, a minute or more.
create or replace function return_lost_leases(p_destination_ids uuid[], p_tokens integer[], p_now timestamptz) returns void
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_ids uuid[];
begin
  perform from destinations where id = any(p_destination_ids) order by id for no key update;
  v_ids := array(
    select delivery_id from waiting
    where destination_id = any(p_destination_ids) and leased_until is not null and lease_token = any(p_tokens));
  if v_ids = '{}' then return; end if;

  perform remove_waiting(array(select delivery_id from waiting where delivery_id = any(v_ids) and withdrawn));
  update waiting set leased_until = null where delivery_id = any(v_ids);
  perform bring_forward(p_destination_ids, coalesce(p_now, clock_timestamp()));
end $$;
