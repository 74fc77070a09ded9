-- The rules of a destination's schedule. Whoever changes its waiting rows holds a lock on it, except
-- that accept adds unordered rows under a key-share lock.

-- Says that these destinations have work at p_at. The caller holds at least a key-share lock on each,
-- which keeps claim from moving next_due_at back while the work is still uncommitted.
create function bring_forward(p_destination_ids uuid[], p_at timestamptz) returns void
language plpgsql as $$
declare
  v_late uuid[] := array(
    select id from destinations
    where id = any(p_destination_ids) and coalesce(next_due_at > p_at, true)
    order by id for no key update);
begin
  if v_late <> '{}' then
    update destinations set next_due_at = p_at where id = any(v_late);
  end if;
end $$;

-- Of the rows with one order key, all but one are blocked, which keeps them out of every index that claim
-- reads. This unblocks the earliest when there is no such head.
create function unblock_head(p_destination_id uuid, p_order_hash bytea) returns void
language plpgsql as $$
begin
  update waiting set blocked = false
  where blocked and delivery_id = (
    select delivery_id from waiting where destination_id = p_destination_id and order_hash = p_order_hash
    order by blocked, seq limit 1);
end $$;

create function remove_waiting(p_delivery_ids uuid[]) returns void
language plpgsql as $$
declare
  v_key record;
begin
  for v_key in
    with removed as (delete from waiting where delivery_id = any(p_delivery_ids) returning destination_id, order_hash)
    select distinct destination_id, order_hash from removed where order_hash is not null
  loop
    perform unblock_head(v_key.destination_id, v_key.order_hash);
  end loop;
end $$;

-- Takes deliveries off the schedule. One whose attempt is in the air keeps its row until that is over,
-- so that it still counts toward a cap and still holds its order key.
create function withdraw(p_delivery_ids uuid[], p_now timestamptz) returns void
language plpgsql as $$
begin
  update waiting set withdrawn = true where delivery_id = any(p_delivery_ids) and leased_until > p_now;
  perform remove_waiting(array(
    select delivery_id from waiting where delivery_id = any(p_delivery_ids) and not coalesce(leased_until > p_now, false)));
end $$;

-- How many attempts may be in flight; null is no limit. After a breaker closes or a pause ends, the
-- ramp starts at one and doubles every two seconds.
create function ramp_cap(d destinations, p_now timestamptz) returns integer
language sql stable as $$
  select case when p_now < d.resumed_at + interval '20 s'
              then 1 << greatest(floor(extract(epoch from p_now - d.resumed_at) / 2), 0)::integer end
$$;

create function concurrency_cap(d destinations, p_default integer, p_now timestamptz) returns integer
language sql stable as $$
  select case when d.breaker_opened_at is not null then 1
              else least(coalesce(d.max_concurrency, p_default), ramp_cap(d, p_now)) end
$$;

-- The rate is a bucket that holds a second's worth and is full again at rate_full_at.
create function rate_allowance(d destinations, p_now timestamptz) returns integer
language sql stable as $$
  select floor(greatest(floor(d.rate_per_s), 1) + 0.01
               - greatest(extract(epoch from d.rate_full_at - p_now), 0) * d.rate_per_s)::integer
$$;

-- When a claim could next get something, or null if only new work, a settle or a change would help.
-- With p_watch_leases, the end of a lease counts: its holder may have died.
create function next_work(d destinations, p_default_cap integer, p_watch_leases boolean, p_now timestamptz)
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
  if v_expired or (v_at > p_now and (d.breaker_opened_at is not null or (
    select early_after < d.recoveries from waiting
    where destination_id = d.id and early_after is not null and leased_until is null order by early_after limit 1)))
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

-- The apps of an account with an open breaker: on any destination, or on every one.
create function apps_held(p_tenant_id uuid, p_wholly boolean) returns uuid[]
language plpgsql stable as $$
begin
  return array(
    select app_id from destinations held
    where tenant_id = p_tenant_id and breaker_opened_at is not null and deleted_at is null
      and not (p_wholly and exists (
        select from destinations where app_id = held.app_id and deleted_at is null and breaker_opened_at is null)));
end $$;

create function has_held_delivery(p_event_id uuid) returns boolean
language plpgsql stable as $$
begin
  return exists (
    select from deliveries l
    where event_id = p_event_id and status in ('queued', 'retrying')
      and (select breaker_opened_at is not null from destinations where id = l.destination_id));
end $$;

-- An event's status as users see it. circuit_open is never stored, so that a breaker rewrites no backlog.
create function shown_status(p_status text, p_event_id uuid, p_app_id uuid, p_held uuid[], p_wholly_held uuid[])
returns text
language sql stable as $$
  select case when p_status in ('queued', 'retrying') and p_app_id = any(p_held)
                   and (p_app_id = any(p_wholly_held) or has_held_delivery(p_event_id))
              then 'circuit_open' else p_status end
$$;

-- The event that has waited longest for a destination.
create function oldest_waiting_event(p_destination_id uuid) returns events
language sql stable as $$
  select e from events e where id = (select event_id from deliveries where id = (
    select delivery_id from (
      (select delivery_id, seq from waiting
       where destination_id = p_destination_id and leased_until is null and not blocked order by seq limit 1)
      union all
      select delivery_id, seq from waiting
      where destination_id = p_destination_id and leased_until is not null and not withdrawn) heads
    order by seq limit 1))
$$;
