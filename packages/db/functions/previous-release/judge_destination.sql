-- A statement of the release before may still be running when its function is replaced, and would then call this.
create or replace function judge_destination(
  d destinations, p_results attempt_result[], p_probe_failed boolean, p_breaker jsonb, p_now timestamptz)
returns boolean
language plpgsql as $$
declare
  v_result attempt_result;
  v_failures integer := d.failures_in_a_row;
  v_slow boolean := false;
  v_succeeded boolean := false;
  v_exhausted uuid[] := '{}';
  v_incident boolean := false;
begin
  foreach v_result in array p_results loop
    v_slow := v_slow or v_result.slow;
    v_succeeded := v_succeeded or v_result.succeeded;
    v_failures := case when v_result.succeeded then 0 else v_failures + v_result.counted::integer end;
    if v_result.counted and not v_result.succeeded and v_result.retry_in_ms is null then
      v_exhausted := v_exhausted || v_result.event_id;
    end if;
  end loop;

  if d.breaker_opened_at is not null and v_succeeded then
    perform close_breaker(d, p_now);
    v_incident := true;
  elsif d.breaker_opened_at is not null and p_probe_failed then
    d.probe_wait_ms := least(d.probe_wait_ms * 2, (p_breaker ->> 'longestProbeMs')::integer);
    update destinations set probe_wait_ms = d.probe_wait_ms, probe_at = p_now + d.probe_wait_ms * interval '1 ms'
    where id = d.id;
  elsif d.breaker_opened_at is null and v_failures >= (p_breaker ->> 'failures')::integer
        -- A client that pulls sets its own pace, and the drill shows the ordinary schedule.
        and not d.pull and (select built_in is distinct from 'drill' from apps where id = d.app_id) then
    d.probe_wait_ms := p_breaker ->> 'firstProbeMs';
    update destinations
    set breaker_opened_at = p_now, probe_wait_ms = d.probe_wait_ms, probe_at = p_now + d.probe_wait_ms * interval '1 ms'
    where id = d.id;
    v_incident := note_incident(
      'circuit_opened', d.id, d.tenant_id, d.app_id, (oldest_waiting_event(d.id)).received_at, 'infinity', p_now);
  end if;

  if v_exhausted <> '{}' then
    v_incident := note_incident(
      'attempts_exhausted', d.id, d.tenant_id, d.app_id,
      (select min(received_at) from events where id = any(v_exhausted)), p_now - interval '24 h', p_now) or v_incident;
  end if;
  update destinations set slow = v_slow, failures_in_a_row = v_failures
  where id = d.id and (slow, failures_in_a_row) <> (v_slow, v_failures);
  return v_incident;
end $$;
