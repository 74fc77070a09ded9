-- Records a job's step and ends its lease, unless the fence shows that another process has taken the job since.
-- p_step holds the fields of StepRecord, in src/statements/jobs.ts. Returns whether the job was woken meanwhile.
create or replace function release_job(p_id uuid, p_fence integer, p_step jsonb, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_end_status text := p_step ->> 'endStatus';
  v_due_at timestamptz := coalesce(p_now, clock_timestamp()) + coalesce((p_step ->> 'waitMs')::float8, 0) * interval '1 ms';
  v_woken boolean;
begin
  -- A crash that forgets this only repeats the step.
  perform set_config('synchronous_commit', 'off', true);
  update jobs
  set leased_until = null,
      status = case when status = 'running' then coalesce(v_end_status, status) else status end,
      due_at = case when v_end_status is null and due_at is not null then v_due_at end,
      state = case when v_end_status is null and due_at is not null then coalesce(p_step -> 'state', state) else '{}' end,
      sealed_input = case when v_end_status is null then sealed_input end,
      result = coalesce(p_step -> 'result', result),
      error = p_step ->> 'error',
      failures = case when p_step ? 'error' then failures + 1 else 0 end
  where id = p_id and fence = p_fence
  returning woken and due_at is not null into v_woken;
  return coalesce(v_woken, false);
end $$;
