-- Leases a job for one step. It returns nothing if the job has ended, or is of a type that the caller does not know.
-- If another process holds the job it returns `busy`, and asks that process for one more step: the caller may know of
-- something that the step in hand has missed.
--
-- With p_type, the job belongs to the relay itself, and is made if it is not there. With p_state too, it starts again
-- from that state, even if it has ended or is leased.
create or replace function claim_job(
  p_id uuid, p_known_types text[], p_type text, p_state jsonb, p_lease_ms integer, p_now timestamptz)
returns table (
  busy boolean, id uuid, tenant_id uuid, type text, fence integer, failures integer, state jsonb, result jsonb,
  sealed_input bytea)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
begin
  -- Every step can be repeated, so a lease that a crash forgets does no harm.
  perform set_config('synchronous_commit', 'off', true);
  if p_type is not null then
    insert into jobs (id, type, created_at, due_at) values (p_id, p_type, v_now, v_now) on conflict do nothing;
  end if;
  if p_state is not null then
    update jobs set (status, created_at, due_at, leased_until, state) = ('running', v_now, v_now, null, p_state)
    where id = p_id;
  end if;

  select leased_until > v_now into busy from jobs where id = p_id and due_at is not null and type = any(p_known_types) for no key update;
  if not found then return; end if;
  if busy then
    update jobs set woken = true where id = p_id and not woken;
    return next;
    return;
  end if;
  return query
  update jobs set leased_until = v_now + p_lease_ms * interval '1 ms', fence = fence + 1, woken = false where id = p_id
  returning false, id, tenant_id, type, fence, failures, state, result, sealed_input;
end $$;
