-- How many attempts the destination's rate allows now, or null if it has none. The allowance holds one second's worth,
-- and is full again at rate_full_at.
create or replace function rate_allowance(d destinations, p_now timestamptz) returns integer
language sql stable as $$
  select floor(greatest(floor(d.rate_per_s), 1) + 0.01
               - greatest(extract(epoch from d.rate_full_at - p_now), 0) * d.rate_per_s)::integer
$$;
