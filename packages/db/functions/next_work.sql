-- When a claim could next get something from this destination. Null if only a new event, a result or an edit would help.
-- With p_watch_leases the end of a lease counts too, since its holder may have died.
create or replace function next_work(d destinations, p_default_cap integer, p_watch_leases boolean, p_now timestamptz)
returns timestamptz
language plpgsql stable as $$
declare
  v_live bigint;
  v_lease_end timestamptz;
  v_expired boolean;
  v_at timestamptz;
begin
  if not d.enabled or d.deleted_at is not null then return null; end if;
  select count(*) filter (where leased_until > p_now), bool_or(leased_until <= p_now),
         min(leased_until) filter (where leased_until > p_now and p_watch_leases)
  into v_live, v_expired, v_lease_end
  from waiting where destination_id = d.id and leased_until is not null;

  select due_at into v_at from waiting where destination_id = d.id and leased_until is null and not blocked
  order by due_at limit 1;
  -- A probe or an early try need not wait until its delivery is due.
  if v_expired or (v_at > p_now and (case
    when d.breaker_opened_at is not null then (
      select true from waiting w
      where destination_id = d.id and leased_until is null and not blocked and not is_delayed(w, p_now) order by seq limit 1)
    else (
      select early_after < d.recoveries from waiting
      where destination_id = d.id and early_after is not null and leased_until is null order by early_after limit 1) end))
  then
    v_at := p_now;
  end if;

  if v_at is null then return v_lease_end; end if;
  if v_live >= concurrency_cap(d, p_default_cap, p_now) then
    if ramp_cap(d, p_now) is null then return v_lease_end; end if;
    v_at := greatest(v_at, p_now + interval '2 s');
  end if;
  return least(v_lease_end, greatest(
    v_at, d.probe_at, d.rate_full_at - interval '1 s' * (greatest(floor(d.rate_per_s), 1) - 1) / d.rate_per_s));
end $$;
