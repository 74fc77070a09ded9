-- How many deliveries are waiting for a destination or in flight to it.
create or replace function backlog_of(p_destination_id uuid) returns integer
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  return (select coalesce(sum(deliveries), 0) from backlog_counts where destination_id = p_destination_id)
       - (select count(*) from waiting where destination_id = p_destination_id and leased_until is not null and withdrawn);
end $$;
