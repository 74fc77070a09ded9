-- Closes an open breaker, whose destination the caller has locked. Raising `recoveries` gives every waiting retry one
-- early try, with no need to rewrite the backlog. The failures in a row and the incident stay until a success.
create or replace function close_breaker(d destinations, p_now timestamptz) returns void
language plpgsql as $$
begin
  update destinations
  set breaker_opened_at = null, probe_at = null, probe_wait_ms = null, probed_seq = null, newest_probed_seq = null,
      probed_newcomer = null, recoveries = recoveries + 1, resumed_at = p_now
  where id = d.id;
end $$;
