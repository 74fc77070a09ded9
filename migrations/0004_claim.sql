-- Leases due deliveries of the named destinations, in the order named, and returns all that an
-- attempt needs. p_slots bounds each destination; p_max_rows and p_max_bytes bound the whole, and the
-- last row may cross p_max_bytes so that a large body is never stuck. p_max_leased, if not null,
-- bounds a destination's live leases across all workers.
create function claim(
  p_destination_ids uuid[], p_slots integer[], p_max_rows integer, p_max_bytes bigint, p_max_leased integer,
  p_skip_slow boolean, p_lease_grace_ms integer, p_free_crashes integer, p_now timestamptz)
returns table (
  delivery_id uuid, event_id uuid, destination_id uuid, app_id uuid, tenant_id uuid, fence integer,
  attempt_number integer, abandoned boolean, is_replay boolean, replay_id uuid, received_at timestamptz,
  signature_valid boolean, event_source text, app_source text, plan text, timeout_s integer, body_bytes integer,
  sealed_app bytea, sealed_destination bytea, sealed_payload bytea)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_now timestamptz;
  v_destination record;
  v_slots integer;
  v_ids uuid[];
  v_bytes bigint;
  v_claimed uuid[] := '{}';
  v_abandoned uuid[] := '{}';
  v_bytes_left bigint := p_max_bytes;
  v_caught_up uuid[];
begin
  perform from destinations where id = any(p_destination_ids) order by id for no key update;
  v_now := coalesce(p_now, clock_timestamp());

  for v_destination in
    select d.id, d.timeout_s, asked.slots
    from unnest(p_destination_ids, p_slots) with ordinality asked (id, slots, place)
    join destinations d on d.id = asked.id
    join apps a on a.id = d.app_id
    join tenants t on t.id = a.tenant_id
    where d.deleted_at is null and coalesce(t.expires_at > v_now, true) and not (p_skip_slow and d.slow)
    order by asked.place
  loop
    v_slots := least(v_destination.slots, p_max_rows - cardinality(v_claimed));
    if p_max_leased is not null then
      v_slots := least(v_slots, p_max_leased - (
        select count(*) from waiting where destination_id = v_destination.id and leased_until > v_now));
    end if;
    continue when v_slots <= 0 or v_bytes_left <= 0;

    -- An attempt that was cut off goes before the backlog.
    with expired as (
      select delivery_id, body_bytes, 0 as rank, due_at, seq from waiting
      where destination_id = v_destination.id and leased_until <= v_now
      order by leased_until limit v_slots for update skip locked),
    due as (
      select delivery_id, body_bytes, 1 as rank, due_at, seq from waiting
      where destination_id = v_destination.id and leased_until is null and due_at <= v_now
      order by due_at, seq limit v_slots for update skip locked),
    lined_up as (
      select *, row_number() over line as place, sum(body_bytes) over line - body_bytes as bytes_before
      from (select * from expired union all select * from due) candidates
      window line as (order by rank, due_at, seq))
    select array_agg(delivery_id order by place), sum(body_bytes) into v_ids, v_bytes
    from lined_up where place <= v_slots and bytes_before < v_bytes_left;
    continue when v_ids is null;

    v_abandoned := v_abandoned || array(
      select delivery_id from waiting
      where delivery_id = any(v_ids) and leased_until is not null and crashes >= p_free_crashes);
    update waiting
    set leased_until = v_now + (v_destination.timeout_s * 1000 + p_lease_grace_ms) * interval '1 ms',
        fence = fence + 1,
        crashes = least(crashes + (leased_until is not null)::integer, 1000)
    where delivery_id = any(v_ids);

    v_claimed := v_claimed || v_ids;
    v_bytes_left := v_bytes_left - v_bytes;
  end loop;

  -- Moving next_due_at back needs the full lock, which no one gets while an accept is adding work.
  -- Such a destination is skipped and simply stays due.
  v_caught_up := array(
    select id from destinations
    where id = any(p_destination_ids) and deleted_at is null and next_due_at <= v_now
      and coalesce(earliest_work(id) > v_now, true)
    for update skip locked);
  update destinations set next_due_at = earliest_work(id) where id = any(v_caught_up);

  return query
  select w.delivery_id, e.id, d.id, a.id, t.id, w.fence, w.attempts + 1, w.delivery_id = any(v_abandoned),
         l.is_replay, l.replay_id, e.received_at, e.signature_valid, e.source, a.source, t.plan, d.timeout_s,
         w.body_bytes, case when e.signature_valid then a.sealed_config end, d.sealed_config,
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
