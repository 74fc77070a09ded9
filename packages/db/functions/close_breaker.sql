-- Closes an open breaker, whose destination the caller has locked. Raising `recoveries` gives every waiting retry one
-- early try, with no need to rewrite the backlog.
create or replace function close_breaker(d destinations, p_now timestamptz) returns void
language plpgsql as $$
begin
  update destinations
  set breaker_opened_at = null, probe_at = null, probe_wait_ms = null, probed_seq = null, newest_probed_seq = null,
      probed_newcomer = null, failures_in_a_row = 0, recoveries = recoveries + 1, resumed_at = p_now
  where id = d.id;
  -- Pausing a destination also closes its breaker, but that is no reason for an all-clear.
  if not d.enabled then return; end if;
  perform note_incident(
    'circuit_closed', d.id, d.tenant_id, d.app_id,
    (select range_from from incidents where subject_id = d.id and kind = 'circuit_opened'), 'infinity', p_now);
end $$;
