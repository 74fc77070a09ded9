-- When the delivery that has waited longest for a destination began to wait. Null if none is waiting.
create or replace function longest_wait_began(p_destination_id uuid) returns timestamptz
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  return (
    select min(coalesce(waiting_since, time_of_id(delivery_id))) from (
      (select delivery_id, waiting_since from waiting
       where destination_id = p_destination_id and leased_until is null and not blocked order by seq limit 1)
      union all
      select delivery_id, waiting_since from waiting
      where destination_id = p_destination_id and leased_until is not null and not withdrawn) heads);
end $$;
