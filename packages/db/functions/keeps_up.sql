-- Whether a new delivery may be sent from memory, with no claim. This is the only place that decides it.
-- The destination must be healthy, have no cap or rate to enforce, and have nothing that has been due for over a second.
-- One with needs always goes through a claim, which asks whether the process knows them.
-- It gives one row and not a plain value, as only then can Postgres plan it as part of its caller.
create or replace function keeps_up(d destinations, p_now timestamptz) returns setof boolean
language sql stable as $$
  select d.enabled and d.kind = 'http' and d.needs = '{}' and d.rate_per_s is null and d.failures_in_a_row = 0
    and concurrency_cap(d, null, p_now) is null
    and coalesce((select due_at > p_now - interval '1 s' from waiting
                  where destination_id = d.id and leased_until is null and not blocked order by due_at limit 1), true)
$$;
