-- Whether a delivery has waited past the destination's alert_after. Time spent in a pause does not count.
create or replace function is_stalled(d destinations, p_now timestamptz) returns boolean
language sql stable as $$
  select coalesce(d.enabled and coalesce(d.unpaused_at, '-infinity') <= overdue_before(d, p_now)
                  and longest_wait_began(d.id) <= overdue_before(d, p_now), false)
$$;
