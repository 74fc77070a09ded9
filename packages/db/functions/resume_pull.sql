-- Runs before each claim for a pull destination's client. It notes that the client is there, because fail_held
-- takes an old next_due_at to mean that it has gone.
--
-- With p_restarted, the client has lost what it had leased. Those leases end now, without counting as crashes, and
-- each delivery that is waiting for a retry gets one early try.
create or replace function resume_pull(p_destination_id uuid, p_restarted boolean, p_now timestamptz) returns void
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
begin
  update destinations set next_due_at = v_now, recoveries = recoveries + p_restarted::integer
  where id = p_destination_id and kind = 'pull' and deleted_at is null and (p_restarted or next_due_at < v_now - interval '1 h');
  if found and p_restarted then
    update waiting set leased_until = v_now, crashes = 0 where destination_id = p_destination_id and leased_until is not null;
  end if;
end $$;
