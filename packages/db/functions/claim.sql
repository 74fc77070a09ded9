-- Leases deliveries of the named destinations, in the order named, and returns all that an attempt needs.
-- p_slots and p_bytes bound each destination, and p_max_rows and p_max_bytes the whole. p_max_leased, if not null,
-- stands in for a destination's max_concurrency where it has none. Only p_pull serves pull destinations, and it serves no others.
-- With p_max_leased, leaves_nothing says that plan_wake_ups would find no work for that lease's destination.
create or replace function claim(
  p_destination_ids uuid[], p_slots integer[], p_bytes bigint[],
  p_max_rows integer, p_max_bytes bigint, p_max_leased integer,
  p_pull boolean, p_skip_slow boolean, p_skip_tenant_ids uuid[], p_lease_grace_ms integer, p_free_crashes integer, p_now timestamptz)
returns table (
  delivery_id uuid, event_id uuid, destination_id uuid, app_id uuid, tenant_id uuid, fence integer,
  attempt_number integer, attempts_spent integer, counted boolean, abandoned boolean, is_replay boolean,
  replay_id uuid, received_at timestamptz, signature_valid boolean, event_source text, app_source text, plan text,
  timeout_s integer, max_concurrency integer, body_bytes integer, leaves_nothing boolean,
  sealed_app bytea, sealed_destination bytea, sealed_payload bytea)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_now timestamptz;
  v_asked record;
  v_destination destinations;
  v_cap integer;
  v_slots integer;
  v_ids uuid[];
  v_claimed uuid[] := '{}';
  v_abandoned uuid[] := '{}';
  v_bytes_left bigint := p_max_bytes;
  v_caught_up uuid[];
begin
  perform from destinations where id = any(p_destination_ids) order by id for no key update;
  v_now := coalesce(p_now, clock_timestamp());

  for v_asked in select * from unnest(p_destination_ids, p_slots, p_bytes) asked (id, slots, bytes) loop
    v_slots := least(v_asked.slots, p_max_rows - cardinality(v_claimed));
    exit when v_slots <= 0 or v_bytes_left <= 0;
    select * into v_destination from destinations d
    where id = v_asked.id and deleted_at is null and enabled and pull = p_pull and not (p_skip_slow and slow)
      and tenant_id <> all(p_skip_tenant_ids) and coalesce(probe_at <= v_now, true)
      and (select coalesce(expires_at > v_now, true) from tenants where id = d.tenant_id);
    continue when not found;

    v_ids := array(
      select delivery_id from waiting where destination_id = v_destination.id and leased_until <= v_now and withdrawn);
    if v_ids <> '{}' then perform remove_waiting(v_ids); end if;

    v_cap := concurrency_cap(v_destination, p_max_leased, v_now);
    if v_cap is not null then
      v_slots := least(v_slots, v_cap - (
        select count(*) from waiting where destination_id = v_destination.id and leased_until > v_now));
    end if;
    v_slots := least(v_slots, rate_allowance(v_destination, v_now));
    continue when v_slots <= 0;

    v_ids := case when v_destination.breaker_opened_at is null
                  then next_deliveries(v_destination, v_slots, least(v_asked.bytes, v_bytes_left), v_now)
                  else array_remove(array[next_probe(v_destination, v_now)], null) end;
    continue when v_ids = '{}';

    select v_abandoned || array_agg(delivery_id) filter (where leased_until is not null and crashes >= p_free_crashes),
           v_bytes_left - sum(body_bytes)
    into v_abandoned, v_bytes_left from waiting where delivery_id = any(v_ids);
    update waiting
    set leased_until = v_now + (v_destination.timeout_s * 1000 + p_lease_grace_ms) * interval '1 ms',
        fence = fence + 1,
        crashes = least(crashes + (leased_until is not null)::integer, 1000),
        -- A probe does not use up a delivery's one early try.
        early_after = case when v_destination.breaker_opened_at is not null then early_after end,
        attempt_kind = case when v_destination.breaker_opened_at is not null then 'probe'
                            when due_at > v_now then 'early' else 'counted' end
    where delivery_id = any(v_ids);
    v_claimed := v_claimed || v_ids;

    if v_destination.rate_per_s is not null then
      update destinations
      set rate_full_at = greatest(rate_full_at, v_now) + interval '1 s' * cardinality(v_ids) / rate_per_s
      where id = v_destination.id;
    end if;
  end loop;

  -- Moving next_due_at back needs the full lock, which no one gets while an accept is adding work.
  -- Such a destination is skipped and simply stays due.
  v_caught_up := array(
    select id from destinations d
    where id = any(p_destination_ids) and deleted_at is null and next_due_at <= v_now
      and coalesce(next_work(d, null, true, v_now) > v_now, true)
    for update skip locked);
  if v_caught_up <> '{}' then
    update destinations d set next_due_at = next_work(d, null, true, v_now) where id = any(v_caught_up);
  end if;

  return query
  select w.delivery_id, e.id, d.id, a.id, t.id, w.fence, w.attempts + 1, w.attempts_spent::integer,
         w.attempt_kind = 'counted', w.delivery_id = any(v_abandoned), l.is_replay, l.replay_id, e.received_at,
         e.signature_valid, e.source, a.source, t.plan, d.timeout_s, d.max_concurrency, w.body_bytes,
         p_max_leased is not null and next_work(d, p_max_leased, false, v_now) is null,
         case when e.signature_valid then a.sealed_config end, d.sealed_config,
         (select sealed from payloads where event_id = e.id and w.delivery_id <> all(v_abandoned))
  from unnest(v_claimed) with ordinality claimed (id, place)
  cross join lateral (select * from waiting where delivery_id = claimed.id offset 0) w
  cross join lateral (select * from deliveries where id = w.delivery_id offset 0) l
  cross join lateral (select * from events where id = l.event_id offset 0) e
  cross join lateral (select * from destinations where id = w.destination_id offset 0) d
  cross join lateral (select * from apps where id = d.app_id offset 0) a
  cross join lateral (select * from tenants where id = a.tenant_id offset 0) t
  order by claimed.place;
end $$;
