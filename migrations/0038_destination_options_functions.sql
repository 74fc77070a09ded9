-- Generated from packages/db/functions, where each function is read and changed.
set local check_function_bodies = off;

-- Stores a batch of events with their deliveries. The sender's 200 follows this commit. Repeating a call is harmless.
-- p_sealed holds the sealed requests end to end, and p_quotas gives each plan's eventsPerMonth and storedBytes.
-- p_search_keys is as for store_search_keys.
--
-- For each event it answers the id that it is stored under: its own or, for a duplicate, the first event's.
-- Otherwise it answers why nothing was stored: stale_route, event_limit or storage_limit.
--
-- A caller that can send at once asks for leases, and so saves a claim. They are granted where is_keeping_up allows,
-- and `leased` names those destinations. p_lease_token marks them for return_lost_leases.
create or replace function accept(
  p_events jsonb, p_sealed bytea, p_quotas jsonb, p_now timestamptz, p_lease_grace_ms integer,
  p_lease_token integer default null, p_search_keys jsonb default null)
returns table (event_id uuid, stored_id uuid, refusal text, leased uuid[], plan text)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_batch incoming_event[] := array(select b from jsonb_populate_recordset(null::incoming_event, p_events) b);
  v_current incoming_event[];
  v_destination_ids uuid[];
  v_ignored_ids uuid[];
  v_leasing_ids uuid[];
  v_due_ids uuid[];
  v_delays_ms jsonb;
  v_lease_from timestamptz := v_now + p_lease_grace_ms * interval '1 ms';
  v_over_quota uuid[];
  v_past_events uuid[];
  v_past_storage uuid[];
  v_nearly_used uuid[];
  v_nearly_full uuid[];
  v_ordered_ids uuid[];
  v_new_ids uuid[];
  v_fresh incoming_event[];
begin
  -- A 200 follows this commit, so it waits for the disk whatever the database's default is.
  if current_setting('synchronous_commit') = 'off' then
    perform set_config('synchronous_commit', 'on', true);
  end if;

  -- The caller verified and routed each event with a cached copy of its app. Only those whose copy is current go on,
  -- and the lock keeps it so until this commits.
  perform from apps where id = any(array(select app_id from unnest(v_batch))) order by id for key share;
  v_current := array(
    select b from unnest(v_batch) b
    where (select a.version = b.app_version and coalesce(t.expires_at > v_now, true)
           from apps a join tenants t on t.id = a.tenant_id where a.id = b.app_id));

  v_destination_ids := array(select distinct unnest(destination_ids) from unnest(v_current));
  select coalesce(array_agg(id) filter (where kind = 'pull' and id = any(destinations_ignored_for_status(app_id))), '{}'),
         coalesce(array_agg(id) filter (where p_lease_grace_ms > 0 and is_keeping_up(d, v_now)), '{}'),
         jsonb_object_agg(id, (d).delay_ms) filter (where (d).delay_ms > 0)
  into v_ignored_ids, v_leasing_ids, v_delays_ms
  from (select id, app_id, kind, d from destinations d where id = any(v_destination_ids) order by id for key share) locked;

  -- Past its month's events, an account's events are stored but not sent. Past twice that, or past its storage, they
  -- are refused. Usage is read without a lock, so accepts that run together can pass a limit by a few events.
  with limited as materialized (
    select t.id, (quota ->> 'eventsPerMonth')::bigint as events, (quota ->> 'storedBytes')::bigint as bytes, used.*
    from tenants t, lateral (select p_quotas -> t.plan as quota) q, usage_of(t.id, v_now) used
    where t.id = any(array(select tenant_id from unnest(v_current))) and quota ->> 'eventsPerMonth' is not null),
  lined_up as (
    select b.id, b.tenant_id, b.acknowledged is true as acknowledged, l.events, l.bytes, l.over_quota,
           l.accepted + row_number() over line as place,
           l.stored_bytes + sum(b.body_bytes) over line - b.body_bytes as bytes_before
    from limited l join unnest(v_current) b on b.tenant_id = l.id
    where b.metered
      and not exists (select from events e where e.app_id = b.app_id and e.duplicate_hash = b.duplicate_hash)
    window line as (partition by l.id order by b.id))
  select coalesce(array_agg(id) filter (where place > events or (acknowledged and bytes_before >= bytes)), '{}'),
         coalesce(array_agg(id) filter (where not acknowledged and place > events and place + over_quota > 2 * events), '{}'),
         coalesce(array_agg(id) filter (where not acknowledged and bytes_before >= bytes), '{}'),
         array_agg(distinct tenant_id) filter (where place >= events * 0.8),
         array_agg(distinct tenant_id) filter (where bytes_before >= bytes * 0.8)
  into v_over_quota, v_past_events, v_past_storage, v_nearly_used, v_nearly_full
  from lined_up;

  -- A duplicate, or a repeat of this call, conflicts and adds nothing. Rows go in the order of that index, or two
  -- batches with two duplicates in common could deadlock.
  with judged as (
    select *, case when not signature_valid then 'rejected' when id = any(v_over_quota) then 'quota_exceeded'
                   when destination_ids <@ v_ignored_ids then 'success' else 'queued' end as status
    from unnest(v_current) where id <> all(v_past_events || v_past_storage)),
  inserted as (
    insert into events (id, tenant_id, app_id, received_at, finished_at, body_bytes, signature_valid, status,
                        source, event_type, duplicate_hash, filtered_ids, acknowledged, outcome)
    select id, tenant_id, app_id, received_at, case when status in ('rejected', 'success') then v_now end, body_bytes,
           signature_valid, status, source, event_type, duplicate_hash, filtered_ids, acknowledged is true,
           case when status = 'success' then outcome_of(false, false, filtered_ids) end
    from judged order by app_id, duplicate_hash, id
    on conflict do nothing
    returning id)
  select array_agg(id) into v_new_ids from inserted;
  v_fresh := array(select b from unnest(v_current) b where id = any(v_new_ids));

  -- An event from the spool may be here already, as rejected, from a write that was given up. Its sender has had a 200
  -- since, so it must now be kept.
  if (v_batch[1]).acknowledged then
    update events set acknowledged = true
    where id = any(array(select id from unnest(v_current) where not signature_valid)) and not acknowledged;
  end if;

  -- An ordered destination is locked before its rows are numbered, so that the numbers are in the order of commits.
  -- Those whose next_due_at changes below are locked in the same pass, to keep to the order of ids.
  select coalesce(array_agg(distinct d.id) filter (where d.order_hash is not null), '{}'),
         coalesce(array_agg(distinct d.id) filter (
           where d.order_hash is not null or d.lease_id is null or d.id <> all(v_leasing_ids)), '{}')
  into v_ordered_ids, v_due_ids
  from unnest(v_current) b, unnest(b.destination_ids, b.order_hashes, b.lease_ids) d (id, order_hash, lease_id);
  if v_ordered_ids <> '{}' then
    perform from destinations
    where id = any(v_destination_ids) and (id = any(v_ordered_ids) or coalesce(next_due_at > v_now, true))
    order by id for no key update;
  end if;

  perform store_bodies(v_fresh, p_sealed);
  if p_search_keys is not null then perform store_search_keys(v_new_ids, p_search_keys); end if;

  -- One delivery for each destination, and its row on the schedule. Ordered rows start blocked.
  with planned as materialized (
    select coalesce(d.lease_id, new_id(v_now)) as id, f.id as event_id, d.destination_id, d.order_hash, f.body_bytes,
           nextval('deliveries_seq_seq') as seq,
           v_now + (v_delays_ms ->> d.destination_id::text)::integer * interval '1 ms' as delayed_until,
           d.lease_id is not null and d.order_hash is null and d.destination_id = any(v_leasing_ids) as is_leased
    from unnest(v_fresh) f, unnest(f.destination_ids, f.order_hashes, f.lease_ids) with ordinality
                  d (destination_id, order_hash, lease_id, place)
    where f.id <> all(v_over_quota)
    order by f.id, d.place),
  made as (
    insert into deliveries (id, event_id, destination_id, seq, status, is_replay, aside) overriding system value
    select id, event_id, destination_id, seq, 'queued', false, destination_id = any(v_ignored_ids) from planned)
  insert into waiting (delivery_id, destination_id, seq, due_at, waiting_since, body_bytes, order_hash, blocked,
                       fence, attempt_kind, lease_token, leased_until)
  select id, destination_id, seq, coalesce(delayed_until, v_now), delayed_until, body_bytes, order_hash, order_hash is not null,
         is_leased::integer, case when is_leased then 'counted' end, case when is_leased then p_lease_token end,
         case when is_leased then v_lease_from + (select timeout_s from destinations where id = p.destination_id) * interval '1 s' end
  from planned p;

  if v_ordered_ids <> '{}' then
    perform unblock_head(id, order_hash)
    from (select distinct d.* from unnest(v_current) b, unnest(b.destination_ids, b.order_hashes) d (id, order_hash)
          where d.order_hash is not null) keys;
  end if;

  -- A destination whose new deliveries are all leased needs no look until a lease could end.
  update destinations set next_due_at = case when id = any(v_due_ids) then v_now else v_lease_from end
  where id = any(array(
    select id from destinations
    where id = any(v_destination_ids)
      and coalesce(next_due_at > case when id = any(v_due_ids) then v_now else v_lease_from end, true)
    order by id for no key update));
  perform add_usage(tenant_id, events - over_quota, over_quota, bytes, v_now)
  from (select tenant_id, count(*) as events, count(*) filter (where id = any(v_over_quota)) as over_quota,
               sum(body_bytes) as bytes
        from unnest(v_fresh) where metered group by tenant_id order by tenant_id) added;
  if coalesce(v_nearly_used, v_nearly_full) is not null then
    perform note_incident('quota_nearly_used', id, id, null, null, utc_month(v_now)::timestamp at time zone 'UTC', v_now)
    from unnest(v_nearly_used) id;
    perform note_incident('storage_nearly_full', id, id, null, null, v_now - interval '24 h', v_now)
    from unnest(v_nearly_full) id;
  end if;
  if cardinality(v_fresh) < cardinality(v_current) then
    perform count_duplicates(array(select b from unnest(v_current) b where id <> all(coalesce(v_new_ids, '{}'))));
  end if;

  return query
  select id, stored_id,
         case when stored_id is not null then null when id = any(v_past_events) then 'event_limit'
              when id = any(v_past_storage) then 'storage_limit' else 'stale_route' end,
         leased, case when leased is not null then (select plan from tenants where id = answered.tenant_id) end
  from (select b.id, b.tenant_id,
               case when b.id = any(v_new_ids) then b.id else coalesce(
                 (select e.id from events e where e.id = b.id),
                 (select e.id from events e where e.app_id = b.app_id and e.duplicate_hash = b.duplicate_hash))
               end as stored_id,
               case when b.lease_ids is not null and b.id = any(v_new_ids) and b.id <> all(v_over_quota) then (
                 select array_agg(d.id) from unnest(b.destination_ids, b.order_hashes, b.lease_ids) d (id, order_hash, lease_id)
                 where d.lease_id is not null and d.order_hash is null and d.id = any(v_leasing_ids)) end as leased
        from unnest(v_current) b offset 0) answered
  union all
  select b.id, null, 'stale_route', null, null from unnest(v_batch) b
  where cardinality(v_current) < cardinality(v_batch) and b.id <> all(array(select id from unnest(v_current)));
end $$;

-- The relay's health, from at most p_destinations due destinations and the latest p_events events.
create or replace function health_figures(
  p_destinations integer, p_events integer, p_window_ms integer, p_now timestamptz, p_kinds text[] default '{http}')
returns table (
  last_sweep_at timestamptz, backlog_age_ms float8, backlog_tenant_id uuid,
  acknowledgements_ms float8[], delivery_lags_ms float8[])
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_window_from_id uuid := new_id(v_now - p_window_ms * interval '1 ms');
  v_overdue_since timestamptz;
begin
  select at into last_sweep_at from heartbeats where name = 'sweep';

  -- What a pause, a breaker or a pull client holds back is not overdue, and only counts from its release.
  select greatest(oldest.at, d.resumed_at), d.tenant_id into v_overdue_since, backlog_tenant_id
  from unnest(p_kinds) wanted,
  lateral (select * from destinations where kind = wanted and next_due_at <= v_now order by next_due_at limit p_destinations) d,
  lateral (select least(
    (select min(due_at) from waiting where destination_id = d.id and leased_until is null and not blocked),
    (select min(leased_until) from waiting where destination_id = d.id and leased_until is not null)) as at offset 0) oldest
  where oldest.at <= v_now and d.enabled and d.breaker_opened_at is null and d.deleted_at is null
  order by 1 limit 1;
  backlog_age_ms := greatest(extract(epoch from v_now - v_overdue_since) * 1000, 0);

  -- Accept stamps its own time on a delivery's id, or on an event that ends as it is stored.
  select coalesce(array_agg(greatest(extract(epoch from coalesce(time_of_id(first.id), e.finished_at) - e.received_at) * 1000, 0))
                  filter (where e.status <> 'quota_exceeded' and not e.acknowledged and first.is_replay is not true), '{}'),
         coalesce(array_agg(greatest(extract(epoch from tried.started_at - e.received_at) * 1000, 0))
                  filter (where tried.started_at is not null), '{}')
  into acknowledgements_ms, delivery_lags_ms
  from (select * from events where id > v_window_from_id order by id desc limit p_events) e
  left join lateral (
    select * from (select * from deliveries where event_id = e.id offset 0) own order by seq limit 1) first on true
  left join lateral (
    select started_at from attempts
    where delivery_id = first.id and number = 1 and not first.is_replay
      and (select kind <> 'pull' and delay_ms = 0 from destinations where id = first.destination_id) offset 0) tried on true
  where (select built_in is null from apps where id = e.app_id);
  return next;
end $$;

-- Whether a delivery is still in its destination's delay, which neither a probe nor "Retry now" cuts short.
create or replace function is_delayed(w waiting, p_now timestamptz) returns boolean
language sql immutable as $$
  select coalesce(w.waiting_since > p_now, false)
$$;

-- Picks the delivery that next tests an open breaker. Probes go through the backlog from newest to oldest and round
-- again, so that one bad event cannot keep the breaker open. An attempt that a crash cut off goes first. So does a new
-- arrival, but only every other time.
create or replace function next_probe(d destinations, p_now timestamptz) returns uuid
language plpgsql as $$
declare
  v_newest waiting;
  v_next waiting;
begin
  select * into v_next from waiting where destination_id = d.id and leased_until <= p_now order by leased_until limit 1;
  if found then return v_next.delivery_id; end if;

  select * into v_newest from waiting w
  where destination_id = d.id and leased_until is null and not blocked and not is_delayed(w, p_now)
  order by seq desc limit 1;
  if not found then return null; end if;
  if v_newest.seq > d.newest_probed_seq and not d.probed_newcomer then
    update destinations set newest_probed_seq = v_newest.seq, probed_newcomer = true where id = d.id;
    return v_newest.delivery_id;
  end if;

  select * into v_next from waiting w
  where destination_id = d.id and leased_until is null and not blocked and not is_delayed(w, p_now) and seq < d.probed_seq
  order by seq desc limit 1;
  if not found then v_next := v_newest; end if;
  update destinations
  set probed_seq = v_next.seq, newest_probed_seq = greatest(newest_probed_seq, v_next.seq), probed_newcomer = false
  where id = d.id;
  return v_next.delivery_id;
end $$;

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

-- Starts fresh deliveries of an app's events to its destinations as they are now: all of them, or the one named.
-- p_only_undelivered skips each destination that has the event, and p_only_missing also each that it is on its way to.
-- An event that was over the quota is passed over unless this month has room for it, which it then uses.
--
-- The events fall due p_spacing apart, from p_first_due_at. That is null when a person has just asked for the replay,
-- and then any open breaker in its way is probed at once.
--
-- Filters and order keys need the sealed body, so the caller works them out. p_routing is null where no
-- destination has any; else {version, events: {<event>: {<destination>: <order hash or null>}}}, listing the
-- destinations that take each event.
create or replace function replay_events(
  p_app_id uuid, p_event_ids uuid[], p_destination_id uuid, p_only_missing boolean, p_replay_id uuid,
  p_first_due_at timestamptz, p_spacing interval, p_routing jsonb, p_quotas jsonb, p_now timestamptz,
  p_only_undelivered boolean default false)
returns table (delivery_id uuid, event_id uuid, destination_id uuid)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_due_at timestamptz := coalesce(p_first_due_at, v_now);
  v_live uuid[];
  v_ignored_ids uuid[];
  v_chosen uuid[];
  v_event record;
  v_targets uuid[];
  v_decides boolean;
  v_taken_by jsonb;
  v_filtered uuid[];
  v_replaced uuid[];
  v_replayed uuid[] := '{}';
  v_tenant_id uuid;
  v_room bigint;
  v_admitted integer := 0;
  v_admitted_of_this_month integer := 0;
begin
  select tenant_id into v_tenant_id from apps where id = p_app_id and deleted_at is null for key share;
  if not found or not routing_is_current(p_app_id, p_routing) then return; end if;
  perform from destinations where app_id = p_app_id and deleted_at is null order by id for no key update;
  v_live := array(select id from destinations where app_id = p_app_id and deleted_at is null order by position);
  v_ignored_ids := destinations_ignored_for_status(p_app_id);
  v_chosen := array(select id from unnest(v_live) id where id = coalesce(p_destination_id, id));
  -- A listener lacks most events, and would make every one look undelivered.
  if p_only_undelivered and p_destination_id is null then
    v_chosen := array(select id from unnest(v_chosen) id where id <> all(v_ignored_ids));
  end if;
  perform from events where id = any(p_event_ids) order by id for no key update;

  select (p_quotas -> plan ->> 'eventsPerMonth')::bigint - (usage_of(id, v_now)).accepted into v_room
  from tenants where id = v_tenant_id;

  for v_event in select * from events where id = any(p_event_ids) order by id loop
    continue when v_event.app_id <> p_app_id or v_event.status = 'rejected';
    v_targets := case when p_only_missing then destinations_missing(v_event.id, p_app_id) else v_chosen end;
    if p_only_undelivered then
      v_targets := array(select id from unnest(v_targets) id where id <> all(destinations_reached(v_event.id)));
    end if;
    v_taken_by := p_routing -> 'events' -> v_event.id::text;
    v_filtered := array(
      select id from unnest(v_event.filtered_ids) id where id <> all(v_targets)
      union all
      select id from unnest(v_targets) id where not v_taken_by ? id::text);
    if v_filtered <> '{}' or v_event.filtered_ids is not null then
      update events set filtered_ids = nullif(v_filtered, '{}'), filtered_in_version = (p_routing ->> 'version')::integer
      where id = v_event.id;
    end if;
    v_targets := array(select id from unnest(v_targets) id where id <> all(v_filtered));
    continue when v_targets = '{}';
    v_decides := not v_targets <@ v_ignored_ids;
    if v_event.status = 'quota_exceeded' then
      continue when v_admitted >= v_room or not v_decides;
      v_admitted := v_admitted + 1;
      v_admitted_of_this_month := v_admitted_of_this_month + (utc_month(v_event.received_at) = utc_month(v_now))::integer;
    end if;

    -- Its pull deliveries may date from when the app had no other kind of destination.
    if v_decides and v_ignored_ids <> '{}' then
      update deliveries set aside = true where event_id = v_event.id and destination_id = any(v_ignored_ids) and not aside;
    end if;
    v_replaced := array(
      select id from deliveries
      where event_id = v_event.id and counts
        and (destination_id = any(v_targets) or (v_decides and destination_id <> all(v_live))));
    update deliveries
    set counts = false, replaced_in_replay = p_replay_id,
        status = case when status not in ('queued', 'retrying') then status
                      when destination_id = any(v_live) then 'superseded' else 'failed' end
    where id = any(v_replaced);

    -- A delivery that replaces a waiting one takes its place in line. Cancelling the replay must keep it (`owed`), or
    -- the event would never be sent. The same goes for an event that was over the quota.
    return query
    with made as (
      insert into deliveries (id, event_id, destination_id, status, is_replay, replay_id, aside, owed)
      select new_id(v_now), v_event.id, target, 'queued', true, p_replay_id, target = any(v_ignored_ids),
             v_event.status = 'quota_exceeded' or exists (
               select from deliveries where id = any(v_replaced) and destination_id = target and status = 'superseded')
      from unnest(v_targets) target
      returning id, destination_id, seq, (v_taken_by ->> destination_id::text)::bytea as order_hash),
    old as materialized (
      select destination_id, seq, least(coalesce(waiting_since, time_of_id(delivery_id)), v_now) as since
      from waiting where delivery_id = any(v_replaced) and not withdrawn),
    scheduled as (
      insert into waiting (delivery_id, destination_id, seq, waiting_since, due_at, body_bytes, order_hash, blocked)
      select id, destination_id, coalesce((select seq from old where old.destination_id = made.destination_id), seq),
             (select since from old where old.destination_id = made.destination_id),
             v_due_at, v_event.body_bytes, order_hash, order_hash is not null
      from made)
    select id, v_event.id, destination_id from made;

    perform withdraw(array(
      select id from deliveries where id = any(v_replaced) and destination_id = any(v_live)), v_now);
    perform unblock_head(target, (v_taken_by ->> target::text)::bytea) from unnest(v_targets) target
    where v_taken_by ->> target::text is not null;

    v_replayed := v_replayed || v_event.id;
    v_due_at := v_due_at + coalesce(p_spacing, interval '0');
  end loop;

  perform refresh_events(v_replayed, v_now);
  if p_first_due_at is null then
    -- The probe is the newest of the replayed events, since that is what the person is watching.
    update destinations d
    set probe_at = v_now, probed_newcomer = true, probed_seq = coalesce((
      select max(seq) + 1 from waiting where delivery_id = any(array(
        select id from deliveries where event_id = any(v_replayed) and destination_id = d.id))), probed_seq)
    where id = any(v_chosen) and breaker_opened_at is not null;
  end if;
  perform bring_forward(v_chosen, v_now);
  if v_admitted > 0 then
    perform add_usage(v_tenant_id, v_admitted, -v_admitted_of_this_month, 0, v_now);
  end if;
end $$;

-- Creates an app, or replaces one and its list of destinations, all or nothing. p_app.version is the
-- version that the caller read, or 0 for a new app, whose slug gets a number if it is taken.
create or replace function save_app(p_app jsonb, p_destinations jsonb, p_max_apps integer, p_now timestamptz) returns text
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_app apps := jsonb_populate_record(null::apps, p_app);
  v_slug text := v_app.slug;
  v_suffix integer := 1;
  v_changed uuid[] := array(
    select (item ->> 'id')::uuid from jsonb_array_elements(p_destinations) item where item -> 'changed' = 'true');
  v_is_from_release_before boolean := not p_app ? 'expect_every_ms';
begin
  perform from tenants where id = v_app.tenant_id and coalesce(expires_at > v_now, true) for no key update;
  if not found then return 'account_gone'; end if;
  if v_is_from_release_before and exists (
    select from destinations where id = any(v_changed) and (needs <> '{}' or kind not in ('http', 'pull')))
  then
    raise 'The release before would drop options of this destination, so only a newer process can change it.';
  end if;

  if v_app.version = 0 then
    if exists (select from apps where tenant_id = v_app.tenant_id and deleted_at is null and built_in = v_app.built_in) then
      return 'changed';
    end if;
    if v_app.built_in is null and p_max_apps <= (
      select count(*) from apps where tenant_id = v_app.tenant_id and deleted_at is null and built_in is null)
    then
      return 'too_many_apps';
    end if;
    while exists (select from app_slugs where tenant_id = v_app.tenant_id and slug = v_slug) loop
      v_suffix := v_suffix + 1;
      v_slug := v_app.slug || '-' || v_suffix;
    end loop;
    insert into apps (id, tenant_id, slug, name, source, dedupe, retention_days, sealed_config, version, created_at,
                      next_prune_at, built_in)
    values (v_app.id, v_app.tenant_id, v_slug, v_app.name, v_app.source, v_app.dedupe, v_app.retention_days,
            v_app.sealed_config, 1, v_now, v_now, v_app.built_in);
  else
    -- The full lock waits for accepts in flight, so none that used the old version commits after this.
    perform from apps where id = v_app.id and version = v_app.version for update;
    if not found then return 'changed'; end if;
    if exists (select from app_slugs where tenant_id = v_app.tenant_id and slug = v_slug and app_id <> v_app.id) then
      return 'slug_taken';
    end if;
    insert into app_versions (app_id, version, replaced_at, source, sealed_config)
    select id, version, v_now, source, sealed_config from apps where id = v_app.id;
    update apps
    set (slug, name, source, dedupe, retention_days, sealed_config, version, next_prune_at) = (
      v_slug, v_app.name, v_app.source, v_app.dedupe, v_app.retention_days, v_app.sealed_config, version + 1, v_now)
    where id = v_app.id;
  end if;
  -- The release before sends neither of these.
  if not v_is_from_release_before then
    update apps
    set expect_every_ms = v_app.expect_every_ms, heard_at = case when expect_every_ms is null then v_now else heard_at end
    where id = v_app.id and expect_every_ms is distinct from v_app.expect_every_ms;
    -- Nothing would end it otherwise, and it would swallow the next silence. An edit sends no all-clear.
    if v_app.expect_every_ms is null then perform end_incident('source_silent', v_app.id, null, v_now); end if;
  end if;
  if v_app.indexing_job_id is not null then
    update apps set indexing_job_id = v_app.indexing_job_id where id = v_app.id;
    insert into jobs (id, tenant_id, app_id, type, created_at, due_at, state)
    values (v_app.indexing_job_id, v_app.tenant_id, v_app.id, 'index_search_keys', v_now, v_now, jsonb_build_object('appId', v_app.id));
  end if;
  insert into app_slugs (tenant_id, slug, app_id) values (v_app.tenant_id, v_slug, v_app.id) on conflict do nothing;

  perform from destinations where app_id = v_app.id and deleted_at is null order by id for no key update;
  update destinations set deleted_at = v_now, next_due_at = v_now, sealed_config = ''
  where app_id = v_app.id and deleted_at is null
    and id not in (select id from jsonb_populate_recordset(null::destinations, p_destinations));
  insert into destinations as d (id, app_id, tenant_id, position, sealed_config, timeout_s, enabled, paused_at,
                                 max_concurrency, rate_per_s, has_rules, alert_after_ms, kind, pull, needs, delay_ms)
  select id, v_app.id, v_app.tenant_id, position, sealed_config, timeout_s, enabled, case when not enabled then v_now end,
         max_concurrency, rate_per_s, has_rules, alert_after_ms, coalesce(kind, 'http'), coalesce(pull, false),
         coalesce(needs, '{}'), coalesce(delay_ms, 0)
  from jsonb_populate_recordset(null::destinations, p_destinations)
  on conflict (id) do update
  set (position, sealed_config, timeout_s, enabled, max_concurrency, rate_per_s, has_rules, alert_after_ms) = (
        excluded.position, excluded.sealed_config, excluded.timeout_s, excluded.enabled, excluded.max_concurrency,
        excluded.rate_per_s, excluded.has_rules, excluded.alert_after_ms),
      needs = case when v_is_from_release_before then d.needs else excluded.needs end,
      delay_ms = case when v_is_from_release_before then d.delay_ms else excluded.delay_ms end,
      paused_at = case when not excluded.enabled then coalesce(d.paused_at, v_now) end,
      resumed_at = case when excluded.enabled and not d.enabled then v_now else d.resumed_at end,
      unpaused_at = case when excluded.enabled and not d.enabled then v_now else d.unpaused_at end,
      rate_full_at = case when excluded.rate_per_s = d.rate_per_s then d.rate_full_at end;

  -- A destination that the owner has just changed may well work now.
  perform close_breaker(d, v_now) from destinations d where id = any(v_changed) and breaker_opened_at is not null;
  if v_app.version > 0 then perform bring_forward(v_changed, v_now); end if;
  return 'saved';
end $$;

-- Why a delivery has not been sent yet, and when it is next tried if that is known: the fields of WaitingFor, in
-- src/queries/deliveries.ts. Null once it has ended, and while its attempt is under way.
create or replace function waiting_for(p_delivery_id uuid, p_now timestamptz) returns jsonb
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  w waiting;
  d destinations;
  v_head waiting;
begin
  select * into w from waiting where delivery_id = p_delivery_id;
  if not found or w.withdrawn or w.leased_until > v_now then return null; end if;
  select * into d from destinations where id = w.destination_id;
  v_head := w;
  if w.blocked then
    select * into v_head from waiting where destination_id = d.id and order_hash = w.order_hash and not blocked limit 1;
  end if;

  return jsonb_build_object(
    'destinationId', d.id,
    'reason', case when not d.enabled then 'paused' when is_delayed(w, v_now) then 'delay'
                   when d.probe_at is not null then 'circuit_open'
                   when w.blocked then 'order_key' when w.attempts > 0 and w.due_at > v_now then 'retry'
                   when d.kind = 'pull' then 'pull_client' else 'in_line' end,
    'nextAttemptAt', case when not d.enabled then null when is_delayed(w, v_now) then w.due_at
                          else coalesce(d.probe_at, case when v_head.due_at > v_now then v_head.due_at end) end,
    'behindEventId', case when w.blocked then (select event_id from deliveries where id = v_head.delivery_id) end);
end $$;
