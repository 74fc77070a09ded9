-- How many attempts may be in flight; null is no limit. After a breaker closes or a pause ends, the
-- ramp starts at one and doubles every two seconds.
create or replace function ramp_cap(d destinations, p_now timestamptz) returns integer
language sql stable as $$
  select case when p_now < d.resumed_at + interval '20 s'
              then 1 << greatest(floor(extract(epoch from p_now - d.resumed_at) / 2), 0)::integer end
$$;
