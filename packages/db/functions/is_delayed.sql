-- Whether a delivery is still in its destination's delay, which neither a probe nor "Retry now" cuts short.
create or replace function is_delayed(w waiting, p_now timestamptz) returns boolean
language sql immutable as $$
  select coalesce(w.waiting_since > p_now, false)
$$;
