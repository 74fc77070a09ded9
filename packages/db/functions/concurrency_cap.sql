-- How many attempts may be in flight to a destination, or null for no limit. An open breaker allows only its probe.
create or replace function concurrency_cap(d destinations, p_default integer, p_now timestamptz) returns integer
language sql stable as $$
  select case when d.breaker_opened_at is not null then 1
              else least(coalesce(d.max_concurrency, p_default), ramp_cap(d, p_now)) end
$$;
