-- Ends a destination's waits at its owner's wish. An open breaker is probed, and otherwise each retry gets an early try.
-- Neither spends an attempt.
create or replace function retry_now(p_destination_id uuid, p_now timestamptz) returns void
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
begin
  update destinations
  set probe_at = case when breaker_opened_at is not null then v_now end,
      recoveries = recoveries + (breaker_opened_at is null)::integer,
      next_due_at = least(next_due_at, v_now)
  where id = p_destination_id and deleted_at is null;
end $$;
