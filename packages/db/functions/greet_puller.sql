-- Notes that a pull destination's client is there: fail_held takes an old next_due_at for its absence.
-- With p_resume the client has started afresh, so the leases that are out have ended, through no fault of
-- their deliveries, and every wait may be cut short once.
create or replace function greet_puller(p_destination_id uuid, p_resume boolean, p_now timestamptz) returns void
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
begin
  update destinations set next_due_at = v_now, recoveries = recoveries + p_resume::integer
  where id = p_destination_id and pull and deleted_at is null and (p_resume or next_due_at < v_now - interval '1 h');
  if found and p_resume then
    update waiting set leased_until = v_now, crashes = 0 where destination_id = p_destination_id and leased_until is not null;
  end if;
end $$;
