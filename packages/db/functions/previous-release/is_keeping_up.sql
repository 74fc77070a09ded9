-- A statement of the release before may still be running when its function is replaced, and would then call this.
create or replace function is_keeping_up(d destinations, p_now timestamptz) returns boolean
language plpgsql stable as $$
begin
  return d.enabled and not d.pull and d.rate_per_s is null and d.failures_in_a_row = 0
    and concurrency_cap(d, null, p_now) is null
    and coalesce((select due_at > p_now - interval '1 s' from waiting
                  where destination_id = d.id and leased_until is null and not blocked order by due_at limit 1), true);
end $$;
