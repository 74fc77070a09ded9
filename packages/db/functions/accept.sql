-- Stores a batch of events with their deliveries. The sender's 200 follows this commit. Repeating a call is harmless.
-- p_sealed holds the sealed requests end to end, and p_quotas gives each plan's eventsPerMonth and storedBytes.
-- p_search_keys is as for store_search_keys, and p_blocks as for store_bodies.
--
-- For each event it answers the id that it is stored under: its own or, for a duplicate, the first event's.
-- Otherwise it answers why nothing was stored: stale_route, event_limit or storage_limit.
--
-- A caller that can send at once asks for leases, and so saves a claim. They are granted where keeps_up allows,
-- unless an earlier delivery holds the order key. `leased` names those destinations, and p_lease_token marks the leases
-- for return_lost_leases.
--
-- An only delivery gets no row (see only_delivery_id) once p_upgrade_window_ms has passed since an upgrade. The release
-- before, which cannot read such a one, does not give it.
create or replace function accept(
  p_events jsonb, p_sealed bytea, p_quotas jsonb, p_now timestamptz, p_lease_grace_ms integer,
  p_lease_token integer default null, p_search_keys jsonb default null, p_blocks jsonb default null,
  p_upgrade_window_ms bigint default null)
returns table (event_id uuid, stored_id uuid, refusal text, leased uuid[], plan text)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_batch incoming_event[] := array(select b from jsonb_populate_recordset(null::incoming_event, p_events) b);
  v_block_ids jsonb;
  v_app_ids uuid[];
  v_app_versions integer[];
  v_plans text[];
  v_limited_ids uuid[];
  v_current incoming_event[];
  v_has_receipts boolean := p_events @? '$[*].receipt';
  v_recovered_as jsonb;
  v_destination_ids uuid[];
  v_ignored_ids uuid[];
  v_leasing_ids uuid[];
  v_due_ids uuid[];
  v_delays_ms jsonb;
  v_lease_from timestamptz := v_now + p_lease_grace_ms * interval '1 ms';
  v_over_quota uuid[] := '{}';
  v_past_events uuid[] := '{}';
  v_past_storage uuid[] := '{}';
  v_nearly_used uuid[];
  v_nearly_full uuid[];
  v_ordered_ids uuid[];
  v_new_ids uuid[];
  v_fresh incoming_event[];
  v_not_new incoming_event[];
  v_only_ids uuid[];
  v_timeouts_s integer[];
  v_leased_event_ids uuid[];
  v_leased_destination_ids uuid[];
  v_may_save_rows boolean;
begin
  -- Starting a statement costs more than running it on one event, so those that most calls do not need are behind an `if`.
  perform wait_for_the_disk();

  -- The caller verified and routed each event with a cached copy of its app. Only those whose copy is current go on,
  -- and the lock keeps it so until this commits.
  perform from apps where id = any(array(select app_id from unnest(v_batch))) order by id for key share;
  select array_agg(a.id), array_agg(a.version), array_agg(t.plan),
         array_agg(t.id) filter (where p_quotas -> t.plan ->> 'eventsPerMonth' is not null)
  into v_app_ids, v_app_versions, v_plans, v_limited_ids
  from apps a, lateral (select id, plan, expires_at from tenants where id = a.tenant_id offset 0) t
  where a.id = any(array(select app_id from unnest(v_batch))) and coalesce(t.expires_at > v_now, true);
  v_current := array(select b from unnest(v_batch) b where b.app_version = v_app_versions[array_position(v_app_ids, b.app_id)]);
  if v_has_receipts then
    v_recovered_as := late_originals(p_events, v_current);
    v_current := array(select b from unnest(v_current) b where v_recovered_as ->> b.id::text is null);
  end if;

  v_destination_ids := array(select distinct unnest(destination_ids) from unnest(v_current));
  select p_upgrade_window_ms is not null and coalesce(
           (select at + p_upgrade_window_ms * interval '1 ms' <= v_now from heartbeats where name = 'upgraded to blocks'), true),
         coalesce(array_agg(id) filter (where kind = 'pull' and id = any(destinations_ignored_for_status(app_id))), '{}'),
         coalesce(array_agg(id) filter (where may_lease), '{}'), array_agg(timeout_s) filter (where may_lease),
         jsonb_object_agg(id, delay_ms) filter (where delay_ms > 0)
  into v_may_save_rows, v_ignored_ids, v_leasing_ids, v_timeouts_s, v_delays_ms
  from (select id, app_id, kind, timeout_s, delay_ms, p_lease_grace_ms > 0 and is_ready as may_lease
        from (select *, d from destinations d where id = any(v_destination_ids) order by id for key share) locked,
             keeps_up(d, v_now) is_ready offset 0) judged;

  -- Past its month's events, an account's events are stored but not sent. Past twice that, or past its storage, they
  -- are refused. Usage is read without a lock, so accepts that run together can pass a limit by a few events.
  if v_limited_ids is not null then
    with limited as materialized (
      select t.id, (quota ->> 'eventsPerMonth')::bigint as events, (quota ->> 'storedBytes')::bigint as bytes, used.*
      from tenants t, lateral (select p_quotas -> t.plan as quota) q, usage_of(t.id, v_now) used
      where t.id = any(v_limited_ids)),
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
  end if;

  -- The items of a request that was split share a batch_id. Its sender gets one answer, so a limit refuses all or none.
  if v_past_events <> '{}' or v_past_storage <> '{}' then
    with batches as materialized (
      select array_agg(id) as ids from jsonb_to_recordset(p_events) as item (id uuid, batch_id uuid)
      where batch_id is not null group by batch_id)
    select v_past_events || array(select unnest(ids) from batches where ids && v_past_events),
           v_past_storage || array(select unnest(ids) from batches where ids && v_past_storage)
    into v_past_events, v_past_storage;
  end if;

  if p_blocks is not null then
    select jsonb_object_agg(event_id, id) into v_block_ids
    from jsonb_to_recordset(p_blocks) b (id text, event_ids text[]), unnest(event_ids) event_id;
  end if;

  -- A duplicate, or a repeat of this call, conflicts and adds nothing. Rows go in the order of that index, or two
  -- batches with two duplicates in common could deadlock.
  with judged as (
    select *, case when not signature_valid then 'rejected' when id = any(v_over_quota) then 'quota_exceeded'
                   when destination_ids <@ v_ignored_ids then 'success' else 'queued' end as status
    from unnest(v_current) where id <> all(v_past_events || v_past_storage)),
  inserted as (
    insert into events (id, tenant_id, app_id, received_at, finished_at, body_bytes, signature_valid, status,
                        source, event_type, duplicate_hash, filtered_ids, acknowledged, outcome, block_id,
                        only_destination_id, stored_in_ms)
    select id, tenant_id, app_id, received_at, case when status in ('rejected', 'success') then v_now end, body_bytes,
           signature_valid, status, source, event_type, duplicate_hash, filtered_ids, acknowledged is true,
           case when status = 'success' then outcome_of(false, false, filtered_ids) end, (v_block_ids ->> id::text)::uuid,
           -- A delivery's wait begins at the time in its id, so one that is stored late needs an id of its own.
           case when v_may_save_rows and status = 'queued' and cardinality(destination_ids) = 1 and acknowledged is not true
                     and received_at > v_now - interval '10 s' and coalesce(lease_ids[1] = only_delivery_id(id), true)
                then destination_ids[1] end,
           case when acknowledged is not true and received_at > v_now - interval '1 h'
                then greatest(date_part('epoch', v_now - received_at) * 1000, 0) end
    from judged order by app_id, duplicate_hash, id
    on conflict do nothing
    returning id, only_destination_id)
  select array_agg(id), coalesce(array_agg(id) filter (where only_destination_id is not null), '{}')
  into v_new_ids, v_only_ids from inserted;
  if cardinality(v_new_ids) = cardinality(v_current) then v_fresh := v_current;
  else v_fresh := array(select b from unnest(v_current) b where id = any(v_new_ids));
  end if;
  if cardinality(v_fresh) > cardinality(v_new_ids) then
    raise unique_violation using message = 'one event is in this batch twice';
  end if;

  -- An event from the spool may be here already, as rejected, from a write that was given up. Its sender has had a 200
  -- since, so it must now be kept.
  if (v_batch[1]).acknowledged then
    update events set acknowledged = true
    where id = any(array(select id from unnest(v_current) where not signature_valid)) and not acknowledged;
  end if;

  -- An ordered destination is locked before its rows are numbered, so that the numbers are in the order of commits.
  -- Those whose next_due_at changes below are locked in the same pass, to keep to the order of ids.
  if p_events @? '$[*].order_hashes' then
    v_ordered_ids := array(
      select distinct d.id from unnest(v_current) b, unnest(b.destination_ids, b.order_hashes) d (id, order_hash)
      where b.order_hashes is not null and d.order_hash is not null);
  end if;
  if v_ordered_ids <> '{}' then
    perform from destinations
    where id = any(v_destination_ids) and (id = any(v_ordered_ids) or coalesce(next_due_at > v_now, true))
    order by id for no key update;
  end if;

  perform store_bodies(v_fresh, p_blocks, p_sealed, clock_timestamp());
  if p_search_keys is not null then perform store_search_keys(v_new_ids, p_search_keys); end if;
  if v_has_receipts then
    perform store_receipts(p_events, array(select id from unnest(v_current) where id <> all(v_past_events || v_past_storage)));
  end if;

  -- One delivery for each destination, and its row on the schedule. It is blocked behind any other of its order key.
  with listed as (
    select f.id as event_id, f.body_bytes, f.id = any(v_only_ids) as is_only, place, f.destination_ids[place] as destination_id,
           f.order_hashes[place] as order_hash, f.lease_ids[place] as lease_id
    from unnest(v_fresh) f, generate_subscripts(f.destination_ids, 1) place
    where f.id <> all(v_over_quota)),
  lined_up as (
    select *, order_hash is not null and (
             row_number() over (partition by destination_id, order_hash order by event_id) > 1
             or (select true from waiting w where w.destination_id = l.destination_id and w.order_hash = l.order_hash
                 order by blocked, seq limit 1) is not null) as blocked
    from listed l order by event_id, place offset 0),
  planned as materialized (
    select *, coalesce(lease_id, case when is_only then only_delivery_id(event_id) else new_id(v_now) end) as id,
           nextval('deliveries_seq_seq') as seq,
           v_now + (v_delays_ms ->> destination_id::text)::integer * interval '1 ms' as delayed_until,
           lease_id is not null and not blocked and destination_id = any(v_leasing_ids) as is_leased
    from lined_up),
  made as (
    insert into deliveries (id, event_id, destination_id, seq, status, is_replay, aside) overriding system value
    select id, event_id, destination_id, seq, 'queued', false, destination_id = any(v_ignored_ids) from planned where not is_only),
  scheduled as (
    insert into waiting (delivery_id, destination_id, seq, due_at, waiting_since, body_bytes, order_hash, blocked,
                         fence, attempt_kind, lease_token, leased_until)
    select id, destination_id, seq, coalesce(delayed_until, v_now), delayed_until, body_bytes, order_hash, blocked,
           is_leased::integer, case when is_leased then 'counted' end, case when is_leased then p_lease_token end,
           case when is_leased
                then v_lease_from + v_timeouts_s[array_position(v_leasing_ids, destination_id)] * interval '1 s' end
    from planned)
  select coalesce(array_agg(distinct destination_id) filter (where not is_leased), '{}'),
         array_agg(event_id) filter (where is_leased), array_agg(destination_id) filter (where is_leased)
  into v_due_ids, v_leased_event_ids, v_leased_destination_ids from planned;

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

  return query
  select id, id, null, v_leased_destination_ids[places[1]:places[cardinality(places)]],
         case when places <> '{}' then v_plans[array_position(v_app_ids, app_id)] end
  from unnest(v_fresh) b, array_positions(v_leased_event_ids, b.id) places;

  if cardinality(v_fresh) < cardinality(v_current) then
    v_not_new := array(select b from unnest(v_current) b where id <> all(coalesce(v_new_ids, '{}')));
    perform count_duplicates(v_not_new);
    return query
    select id, stored_id,
           case when stored_id is not null then null when id = any(v_past_events) then 'event_limit'
                when id = any(v_past_storage) then 'storage_limit' else 'stale_route' end, null::uuid[], null
    from (select b.id, coalesce(
                   (select e.id from events e where e.id = b.id),
                   (select e.id from events e where e.app_id = b.app_id and e.duplicate_hash = b.duplicate_hash)) as stored_id
          from unnest(v_not_new) b offset 0) answered;
  end if;
  if cardinality(v_current) < cardinality(v_batch) then
    return query
    select b.id, (v_recovered_as ->> b.id::text)::uuid,
           case when v_recovered_as ->> b.id::text is null then 'stale_route' end, null::uuid[], null
    from unnest(v_batch) b where b.id <> all(array(select id from unnest(v_current)));
  end if;
end $$;
