-- Applies one destination's results, in the order that they ended, to its breaker and its incidents.
-- p_breaker gives failures, firstProbeMs and longestProbeMs. Returns whether an alert is due.
-- The failure of a delivery in p_sparing_ids makes the destination `failing`, but brings its breaker no closer to opening.
-- One in p_skipped_ids never reached the destination, so it changes neither. It can only end a stall, by emptying the line.
-- No other function ends a destination's incident, so every all-clear follows a success.
create or replace function judge_destination(
  d destinations, p_results attempt_result[], p_sparing_ids uuid[], p_skipped_ids uuid[],
  p_probe_failed boolean, p_breaker jsonb, p_now timestamptz)
returns boolean
language plpgsql as $$
declare
  v_result attempt_result;
  v_failures integer := d.failures_in_a_row;
  v_slow boolean := false;
  v_skipped boolean := false;
  v_succeeded boolean := false;
  v_failed_since_resume boolean := false;
  v_exhausted uuid[] := '{}';
  v_incident boolean := false;
begin
  foreach v_result in array p_results loop
    v_slow := v_slow or v_result.slow;
    v_skipped := v_skipped or v_result.delivery_id = any(p_skipped_ids);
    continue when v_result.delivery_id = any(p_skipped_ids);
    v_succeeded := v_succeeded or v_result.succeeded;
    v_failed_since_resume := v_failed_since_resume
      or (not v_result.succeeded and v_result.delivery_id <> all(p_sparing_ids)
          and v_result.started_at >= coalesce(d.resumed_at, '-infinity'));
    v_failures := case when v_result.succeeded then 0
                       when v_result.delivery_id = any(p_sparing_ids) then greatest(v_failures, v_result.counted::integer)
                       else v_failures + v_result.counted::integer end;
    if v_result.counted and not v_result.succeeded and v_result.retry_in_ms is null then
      v_exhausted := v_exhausted || v_result.event_id;
    end if;
  end loop;

  if v_succeeded and (d.failures_in_a_row > 0 or d.breaker_opened_at is not null) then
    v_incident := end_incident('circuit_opened', d.id, 'circuit_closed', p_now);
    perform end_incident('attempts_exhausted', d.id, null, p_now);
  end if;
  if d.stalled_at is not null and (v_succeeded or v_skipped) and v_failures = 0
     and not coalesce(longest_wait_began(d.id) <= overdue_before(d, p_now), false)
  then
    update destinations set stalled_at = null where id = d.id;
    v_incident := end_incident('delivery_stalled', d.id, 'delivery_resumed', p_now) or v_incident;
  end if;

  if d.breaker_opened_at is not null and v_succeeded then
    perform close_breaker(d, p_now);
  elsif d.breaker_opened_at is not null and p_probe_failed then
    d.probe_wait_ms := least(d.probe_wait_ms * 2, (p_breaker ->> 'longestProbeMs')::integer);
    update destinations set probe_wait_ms = d.probe_wait_ms, probe_at = p_now + d.probe_wait_ms * interval '1 ms'
    where id = d.id;
  -- After an edit has closed the breaker, one failure under the new settings opens it again.
  elsif d.breaker_opened_at is null and v_failures >= (p_breaker ->> 'failures')::integer and v_failed_since_resume
        -- A client that pulls sets its own pace, and the drill shows the ordinary schedule.
        and d.kind <> 'pull' and (select built_in is distinct from 'drill' from apps where id = d.app_id) then
    d.probe_wait_ms := p_breaker ->> 'firstProbeMs';
    update destinations
    set breaker_opened_at = p_now, probe_wait_ms = d.probe_wait_ms, probe_at = p_now + d.probe_wait_ms * interval '1 ms'
    where id = d.id;
    v_incident := note_incident(
      'circuit_opened', d.id, d.tenant_id, d.app_id, (oldest_waiting_event(d.id)).received_at, '-infinity', p_now) or v_incident;
  end if;

  if v_exhausted <> '{}' then
    v_incident := note_incident(
      'attempts_exhausted', d.id, d.tenant_id, d.app_id,
      (select min(received_at) from events where id = any(v_exhausted)), p_now - interval '24 h', p_now) or v_incident;
    if v_failures = 0 then perform end_incident('attempts_exhausted', d.id, null, p_now); end if;
  end if;
  update destinations set slow = v_slow, failures_in_a_row = v_failures
  where id = d.id and (slow, failures_in_a_row) <> (v_slow, v_failures);
  return v_incident;
end $$;
