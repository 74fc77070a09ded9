-- A delivery's status after an attempt that succeeded or is counted.
create or replace function status_after(r attempt_result) returns text
language sql immutable as $$
  select case when r.succeeded then 'success' when r.retry_in_ms is null then 'failed' else 'retrying' end
$$;
