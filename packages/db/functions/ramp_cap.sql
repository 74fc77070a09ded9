-- Keeps a backlog from hitting a handler all at once when a breaker closes or a pause ends. It allows one attempt at a
-- time, doubles that every two seconds, and after twenty seconds is null: no limit.
create or replace function ramp_cap(d destinations, p_now timestamptz) returns integer
language sql stable as $$
  select case when p_now < d.resumed_at + interval '20 s'
              then 1 << greatest(floor(extract(epoch from p_now - d.resumed_at) / 2), 0)::integer end
$$;
