-- Generated from packages/db/functions, where each function is read and changed.
set local check_function_bodies = off;

drop function accept(jsonb,bytea,jsonb,timestamp with time zone,integer);

drop function health_figures(integer,integer,integer,timestamp with time zone);

drop function plan_wake_ups(uuid[],uuid[],integer,integer,timestamp with time zone);

drop function release_rejected(jsonb,bytea,jsonb,timestamp with time zone);

drop function replay_events(uuid,uuid[],uuid,boolean,uuid,timestamp with time zone,interval,jsonb,jsonb,timestamp with time zone);

drop function settle(jsonb,bytea,jsonb,timestamp with time zone);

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

-- One bounded step of a range replay: counts the first attempts that have ended, and hands out the events in p_picked.
-- It keeps at most p_window deliveries out, so that live events never queue behind a whole range.
--
-- It answers the destinations that got work, and for how many more events there is room after `scanned_to`. The caller
-- picks those, and calls again. p_picked holds the fields of PickedEvents, in src/statements/replay.ts.
create or replace function advance_replay(p_id uuid, p_window integer, p_picked jsonb, p_quotas jsonb, p_now timestamptz)
returns table (destination_ids uuid[], room integer, scanned_to uuid)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_event_ids uuid[] := array(select jsonb_array_elements_text(p_picked -> 'ids')::uuid);
  v_routing jsonb := nullif(p_picked -> 'routing', 'null');
  v_replay replays;
  v_unwatched uuid[];
  v_fan_out integer;
  v_first_due_at timestamptz;
  v_made uuid[];
begin
  destination_ids := '{}';
  room := 0;
  select * into v_replay from replays where id = p_id for no key update;
  if not found or (v_replay.status <> 'running' and v_replay.pending = '{}') then return; end if;

  -- A replay to one destination follows that one, whichever it is.
  v_unwatched := case when v_replay.destination_id is null then destinations_ignored_for_status(v_replay.app_id) else '{}' end;

  -- An event that was erased, or taken over by another replay, counts as neither delivered nor failed.
  with by_event as (
    select array_agg(id) as ids, bool_or(status = 'queued') as open, bool_and(status = 'success') as delivered,
           bool_or(status in ('retrying', 'failed')) as failed
    from deliveries where id = any(v_replay.pending) and destination_id <> all(v_unwatched) group by event_id)
  select v_replay.delivered + count(*) filter (where delivered),
         v_replay.failed + count(*) filter (where failed and not open),
         array(select unnest(ids) from by_event where open)
  into v_replay.delivered, v_replay.failed, v_replay.pending
  from by_event;

  if v_replay.status = 'running' and v_replay.cursor is not null then
    -- Keeps the app as it is, so that routing which is current now stays so.
    perform from apps where id = v_replay.app_id for key share;
    select count(*) into v_fan_out from destinations
    where app_id = v_replay.app_id and deleted_at is null and id = coalesce(v_replay.destination_id, id)
      and id <> all(v_unwatched);
    if v_fan_out = 0 then v_replay.status := 'cancelled'; end if;
  end if;

  -- What was picked from an earlier place, or routed by old filters, is dropped. The caller picks it again.
  if v_replay.status = 'running' and (p_picked ->> 'afterId')::uuid = v_replay.cursor
     and (v_event_ids = '{}' or routing_is_current(v_replay.app_id, v_routing))
  then
    v_replay.cursor := p_picked ->> 'scannedTo';
    v_replay.total := v_replay.total - coalesce((p_picked ->> 'overcounted')::integer, 0);
    if v_event_ids <> '{}' then
      v_first_due_at := case when v_replay.next_slot_at is not null then greatest(v_replay.next_slot_at, v_now) end;
      select coalesce(array_agg(made.delivery_id) filter (where made.destination_id <> all(v_unwatched)), '{}')
      into v_made
      from replay_events(v_replay.app_id, v_event_ids, v_replay.destination_id, false, p_id, v_first_due_at,
                         interval '1 s' / v_replay.rate_per_s, v_routing, p_quotas, v_now, v_replay.only_undelivered) made;
      destination_ids := array(
        select id from destinations d
        where app_id = v_replay.app_id and kind <> 'pull'
          and (probe_at = v_now or id = any(array(select destination_id from deliveries where id = any(v_made)))));
      v_replay.failed := v_replay.failed + (
        select count(*) from events where id = any(v_event_ids) and status = 'quota_exceeded');
      v_replay.pending := v_replay.pending || v_made;
      v_replay.next_slot_at := coalesce(v_first_due_at, v_now)
        + coalesce(interval '1 s' * cardinality(v_made) / v_fan_out / v_replay.rate_per_s, '0');
    end if;
  end if;

  if v_replay.status = 'running' and v_replay.cursor is not null then
    scanned_to := v_replay.cursor;
    room := (greatest(p_window, v_fan_out) - cardinality(v_replay.pending)) / v_fan_out;
    -- No more than a second's worth waits to start, so a pause is never followed by a larger burst.
    if room > 0 and v_replay.rate_per_s is not null then
      room := least(room, ceil(v_replay.rate_per_s)::integer - (
        select ceil(count(*) filter (where leased_until is null and attempts = 0)::numeric / v_fan_out)::integer
        from waiting where delivery_id = any(v_replay.pending)));
    end if;
  end if;

  -- The first total was a forecast: events can change status, or go, before their turn.
  v_replay.total := greatest(v_replay.total, v_replay.delivered + v_replay.failed);
  if v_replay.status = 'running' and v_replay.cursor is null and v_replay.pending = '{}' then
    v_replay.status := 'done';
    v_replay.total := v_replay.delivered + v_replay.failed;
  end if;

  update replays
  set (status, total, delivered, failed, cursor, pending, next_slot_at) = (
    v_replay.status, v_replay.total, v_replay.delivered, v_replay.failed,
    case when v_replay.status = 'running' then v_replay.cursor end, v_replay.pending, v_replay.next_slot_at)
  where id = p_id;
  return next;
end $$;

-- Follows a rejection: drops the app's oldest rejected events, past a count or a total size, and notes an
-- incident if its last p_run events, all within the hour, were rejected. Returns whether that started one.
create or replace function after_rejection(
  p_tenant_id uuid, p_app_id uuid, p_max_events integer, p_max_bytes bigint, p_run integer, p_now timestamptz)
returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_run_from timestamptz;
  v_dropped_ids uuid[];
begin
  v_dropped_ids := array(
    select id from events
    where status = 'rejected' and id = any(array(
      select id from (
        select id, row_number() over newest as place, sum(body_bytes) over newest as bytes
        from events where tenant_id = p_tenant_id and status = 'rejected' and app_id = p_app_id and not acknowledged
        window newest as (order by id desc)) kept
      where place > p_max_events or bytes > p_max_bytes))
    order by id for update skip locked);
  perform erase_events(v_dropped_ids);
  -- These can no longer be released, so they are missing again.
  delete from receipts where event_id = any(v_dropped_ids);

  select min(received_at) into v_run_from
  from (select status, received_at from events where app_id = p_app_id order by id desc limit p_run) latest
  having count(*) filter (where status = 'rejected' and received_at > v_now - interval '1 h') = p_run;
  if v_run_from is null then return false; end if;
  -- An event that was accepted since the last run makes this run a new incident.
  return note_incident('signatures_rejected', p_app_id, p_tenant_id, p_app_id, v_run_from,
                       greatest(v_now - interval '24 h', last_accepted_at(p_app_id)), v_now);
end $$;

-- Gives a stored entry its final contents, and the next place in its account's chain. p_key is a hash of those contents,
-- which hold a random secret. It is not stored, so only someone who can open the entry can make its link again.
-- audit/chain.ts checks the same hashes.
create or replace function chain_audit_entry(p_tenant_id uuid, p_id uuid, p_sealed bytea, p_key bytea, p_now timestamptz)
returns void
language plpgsql
set enable_seqscan = off
as $$
declare
  v_chain audit_chains;
  v_now timestamptz;
  v_link bytea;
begin
  insert into audit_chains (tenant_id) values (p_tenant_id) on conflict do nothing;
  select * into v_chain from audit_chains where tenant_id = p_tenant_id for update;
  v_now := greatest(date_trunc('milliseconds', coalesce(p_now, clock_timestamp())), v_chain.stored_at);
  v_link := sha256(p_key || coalesce(v_chain.link, '') || convert_to(concat_ws(' ',
    v_chain.seq + 1, coalesce(extract(epoch from v_chain.stored_at) * 1000, 0)::bigint, (extract(epoch from v_now) * 1000)::bigint), 'UTF8'));
  -- Its second half keeps the sign of a chain that was cut back, which the new end_proof would otherwise erase.
  v_link := v_link || sha256(p_key || coalesce(v_chain.end_proof, ''));

  update audit_entries set sealed = p_sealed, stored_at = v_now, seq = v_chain.seq + 1, link = v_link
  where id = p_id and seq is null;
  if not found then return; end if;
  update audit_chains set seq = seq + 1, link = v_link, stored_at = v_now, end_proof = sha256(p_key || v_link)
  where tenant_id = p_tenant_id;
end $$;

-- Removes one account's oldest entries that are past p_kept_ms, and notes where its chain now begins.
-- Returns whether it found any.
create or replace function prune_audit(p_kept_ms bigint, p_batch integer, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off
as $$
declare
  v_before timestamptz := coalesce(p_now, clock_timestamp()) - p_kept_ms * interval '1 ms';
  v_tenant_id uuid;
begin
  select tenant_id into v_tenant_id from audit_entries where stored_at < v_before order by stored_at limit 1;
  if not found then return false; end if;
  perform from audit_chains where tenant_id = v_tenant_id for update;
  with pruned as (
    delete from audit_entries where id = any(array(
      select id from audit_entries where tenant_id = v_tenant_id and stored_at < v_before order by seq limit p_batch))
    returning seq, link, stored_at)
  update audit_chains set pruned_seq = last.seq, pruned_link = last.link, pruned_stored_at = last.stored_at
  from (select * from pruned where seq is not null order by seq desc limit 1) last
  where tenant_id = v_tenant_id;
  return true;
end $$;

-- Makes the row of a packed block before any event names it. If its writer never finishes, the row is left empty and
-- stale, which is how an object that a crash left in the bucket is found and removed.
-- Returns false if one of its events is erased or being erased, since that erasure would not find this block.
create or replace function begin_block(p_block jsonb, p_sealed bytea, p_lease_ms integer, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_block blocks := jsonb_populate_record(null::blocks, p_block);
begin
  perform wait_for_the_disk();
  if (select count(*) from (select from events where id = any(v_block.stray_ids) for key share skip locked) kept)
     < cardinality(v_block.stray_ids) then
    return false;
  end if;
  insert into blocks (id, tenant_id, app_id, stage, event_ids, stray_ids, plain_bytes, key_id, sealed, stale_since, leased_until)
  values (v_block.id, v_block.tenant_id, v_block.app_id, v_block.stage, '{}', v_block.stray_ids, v_block.plain_bytes,
          v_block.key_id, p_sealed, clock_timestamp(), coalesce(p_now, clock_timestamp()) + p_lease_ms * interval '1 ms');
  return true;
end $$;

-- Follows a write to the bucket that was not recorded. Its writer's lease may have run out, so it may have replaced newer
-- contents, or brought back an object that was removed. The raised fence keeps today's writer from calling the block clean.
create or replace function doubt_block(p_block jsonb, p_lease_ms integer, p_now timestamptz) returns void
language plpgsql as $$
begin
  insert into blocks as b (id, tenant_id, app_id, stage, event_ids, stray_ids, plain_bytes, key_id, stale_since, leased_until, fence)
  select id, tenant_id, app_id, stage, '{}', stray_ids, plain_bytes, key_id, clock_timestamp(),
         coalesce(p_now, clock_timestamp()) + p_lease_ms * interval '1 ms', 1
  from jsonb_populate_record(null::blocks, p_block)
  on conflict (id) do update
  set fence = b.fence + 1, stale_since = coalesce(b.stale_since, excluded.stale_since),
      stray_ids = array(select unnest(b.stray_ids || excluded.stray_ids) except select unnest(b.event_ids));
end $$;

-- Takes these events, which the caller has locked, out of where their requests are kept. A block that they leave
-- still holds their bytes, so it is stale until it has been rewritten.
create or replace function erase_bodies(p_event_ids uuid[]) returns void
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_block_ids uuid[] := array(select distinct block_id from events where id = any(p_event_ids) and block_id is not null);
begin
  delete from payloads where event_id = any(p_event_ids);
  if v_block_ids = '{}' then return; end if;

  perform from blocks where id = any(v_block_ids) order by id for update;
  update blocks
  set event_ids = array(select id from unnest(event_ids) id where id <> all(p_event_ids)),
      stray_ids = stray_ids || array(select id from unnest(event_ids) id where id = any(p_event_ids)),
      stale_since = coalesce(stale_since, clock_timestamp())
  where id = any(v_block_ids);
  delete from blocks where id = any(v_block_ids) and event_ids = '{}' and stage <> 'archived';
end $$;

-- Leases blocks in order to rewrite or remove them. One that another process is writing comes back with no fence,
-- and one that is gone does not come back.
create or replace function lease_blocks(p_ids uuid[], p_lease_ms integer, p_now timestamptz)
returns table (id uuid, fence integer, tenant_id uuid, app_id uuid, stage text, event_ids uuid[], sealed bytea)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
begin
  -- The bucket is changed next, so a crash must not undo what this has read.
  perform wait_for_the_disk();
  perform from blocks where id = any(p_ids) order by id for update;
  return query
  select id, null::integer, tenant_id, app_id, stage, '{}'::uuid[], null::bytea
  from blocks where id = any(p_ids) and leased_until > v_now;
  return query
  update blocks set leased_until = v_now + p_lease_ms * interval '1 ms', fence = fence + 1
  where id = any(p_ids) and coalesce(leased_until <= v_now, true)
  returning id, fence, tenant_id, app_id, stage, event_ids, sealed;
end $$;

-- Points events at the block that begin_block began for them, and frees where they were. Returns false if it is too late.
-- It passes over an event that is busy, or has been erased, replayed or accepted again since it was read.
create or replace function move_into_block(p_block_id uuid, p_event_ids uuid[], p_ended_by timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_ids uuid[] := array(
    select id from events where id = any(p_event_ids) and finished_at <= p_ended_by order by id for no key update skip locked);
begin
  perform from blocks where id = any(array(select block_id from events where id = any(v_ids)) || p_block_id)
  order by id for update;
  -- A raised fence means that its lease ran out, and another process may have removed its object.
  update blocks
  set event_ids = v_ids, stray_ids = array(select unnest(p_event_ids) except select unnest(v_ids)), leased_until = null,
      stale_since = case when cardinality(v_ids) < cardinality(p_event_ids) then stale_since end
  where id = p_block_id and fence = 0;
  if not found then return false; end if;

  perform erase_bodies(v_ids);
  update events set block_id = p_block_id where id = any(v_ids);
  return true;
end $$;

-- Looks at the next p_looked_at requests and blocks after p_after for an event that ended by p_ended_by, and is alone or in
-- a block of one of p_stages. It answers with that event and the next such ones of its app, up to p_max_events and about
-- p_max_bytes. looked_to is where to carry on, and is null at the end.
create or replace function next_to_pack(
  p_after uuid, p_ended_by timestamptz, p_stages text[], p_looked_at integer, p_max_events integer, p_max_bytes bigint,
  out looked_to uuid, out tenant_id uuid, out app_id uuid, out events jsonb)
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  -- An event ends after it arrives, so only older ids need looking at.
  v_before uuid := id_boundary(p_ended_by + interval '1 ms');
  v_place record;
  v_first record;
begin
  for v_place in
    (select event_id as id, array[event_id] as event_ids from payloads
     where event_id > p_after and event_id < v_before order by event_id limit p_looked_at)
    union all
    select b.* from unnest(p_stages) asked (stage), lateral (
      select id, event_ids from blocks
      where stage = asked.stage and stage <> 'archived' and id > p_after and id < v_before order by stage, id limit p_looked_at) b
    order by id limit p_looked_at
  loop
    looked_to := v_place.id;
    select id, tenant_id, app_id into v_first from events
    where id = any(v_place.event_ids) and finished_at <= p_ended_by order by id limit 1;
    continue when not found;

    tenant_id := v_first.tenant_id;
    app_id := v_first.app_id;
    events := (
      select jsonb_agg(jsonb_build_object('id', id, 'bodyBytes', body_bytes) order by id)
      from (select id, body_bytes, sum(body_bytes) over (order by id) - body_bytes as bytes_before
            from (select * from events where app_id = any(array[v_first.app_id]) and id >= v_first.id and id < v_before
                  order by app_id, id limit p_max_events) e
            where finished_at <= p_ended_by
              and (block_id is null or (select stage from blocks where id = e.block_id) = any(p_stages))) lined_up
      where bytes_before < p_max_bytes);
    return;
  end loop;
end $$;

-- Where the requests of the first of these events are, in order: as many as open to about p_max_bytes, and at least one.
-- A block's envelope comes with only the first of its events. An event that has been erased has neither a block nor an envelope.
-- Fetching a block from the bucket counts as p_fetch_bytes at least, which bounds how many are fetched.
create or replace function read_bodies(p_event_ids uuid[], p_max_bytes bigint, p_fetch_bytes integer)
returns table (event_id uuid, block_id uuid, is_archived boolean, sealed bytea)
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
begin
  return query
  with found as (
    select asked.id, asked.place, e.block_id, e.body_bytes,
           asked.place = min(asked.place) over (partition by coalesce(e.block_id, asked.id)) as is_first
    from unnest(p_event_ids) with ordinality asked (id, place)
    left join lateral (select block_id, body_bytes from events where id = asked.id offset 0) e on true),
  sized as (
    select f.*, b.stage, b.sealed,
           case when not is_first then 0 when b.stage = 'archived' then greatest(b.plain_bytes, p_fetch_bytes)
                else coalesce(b.plain_bytes, f.body_bytes, 0) end as bytes
    from found f
    left join lateral (select stage, plain_bytes, sealed from blocks where id = f.block_id and f.is_first offset 0) b on true),
  lined_up as (select *, sum(bytes) over (order by place) as bytes_so_far from sized)
  select l.id, l.block_id, l.stage is not distinct from 'archived',
         case when l.block_id is null then (select p.sealed from payloads p where p.event_id = l.id) else l.sealed end
  from lined_up l where l.bytes_so_far <= p_max_bytes or l.bytes_so_far = (select bytes from sized where place = 1)
  order by l.place;
end $$;

-- The sealed request of an event that is in no block, or null once it has been erased.
create or replace function read_lone_body(p_event_id uuid) returns bytea
language plpgsql stable
set enable_seqscan = off
as $$
begin
  return (select sealed from payloads where event_id = p_event_id);
end $$;

-- Records that a leased block was rewritten with only p_event_ids. It stays stale if more have left it meanwhile.
-- Returns false if the lease was lost.
create or replace function replace_block(
  p_id uuid, p_fence integer, p_event_ids uuid[], p_plain_bytes integer, p_key_id text, p_sealed bytea) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  update blocks
  set (plain_bytes, key_id, sealed, leased_until, skip_until) = (p_plain_bytes, p_key_id, p_sealed, null, null),
      stray_ids = array(select unnest(p_event_ids) except select unnest(event_ids)),
      stale_since = case when event_ids <> p_event_ids then stale_since end
  where id = p_id and fence = p_fence;
  return found;
end $$;

-- Stores the sealed requests of new events. p_sealed holds the envelopes end to end, and each event or block says where
-- its own is. A block is stale from the start if it also holds an event that was dropped, such as a duplicate.
create or replace function store_bodies(p_events incoming_event[], p_blocks jsonb, p_sealed bytea, p_now timestamptz)
returns void
language plpgsql as $$
begin
  insert into payloads (event_id, sealed)
  select id, substr(p_sealed, sealed_offset + 1, sealed_length) from unnest(p_events) where sealed_length > 0;
  if p_blocks is null then return; end if;

  insert into blocks (id, tenant_id, app_id, stage, event_ids, plain_bytes, key_id, sealed, stale_since)
  select b.id, kept.tenant_id, kept.app_id, 'committed', kept.ids, b.plain_bytes, b.key_id,
         substr(p_sealed, b.sealed_offset + 1, b.sealed_length),
         case when cardinality(kept.ids) < cardinality(b.event_ids) then p_now end
  from jsonb_to_recordset(p_blocks)
         b (id uuid, event_ids uuid[], plain_bytes integer, key_id text, sealed_offset integer, sealed_length integer),
       lateral (select tenant_id, app_id, array_agg(id) as ids from unnest(p_events)
                where id = any(b.event_ids) group by tenant_id, app_id) kept;
end $$;

-- Fails a delivery that is still waiting. Returns false for one that has ended.
create or replace function cancel_delivery(p_delivery_id uuid, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_event_id uuid := event_of_delivery(p_delivery_id);
  v_destination_id uuid := (select destination_id from deliveries_of(v_event_id) where id = p_delivery_id);
begin
  perform from destinations where id = v_destination_id for no key update;
  perform from deliveries_of(v_event_id) where id = p_delivery_id and status in ('queued', 'retrying');
  if not found then return false; end if;
  perform fail_deliveries(array[p_delivery_id], v_now);
  -- Another delivery may have been waiting behind it.
  perform bring_forward(array[v_destination_id], v_now);
  return true;
end $$;

-- Stops a range replay, and takes back the deliveries that it has queued and that have not begun, so that
-- their events are as they were. Returns how many of today's replays it had reserved and will not make.
create or replace function cancel_replay(p_tenant_id uuid, p_id uuid, p_now timestamptz) returns integer
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_replay replays;
  v_delivery_ids uuid[];
  v_destination_ids uuid[];
  v_event_ids uuid[];
  v_unstarted uuid[];
begin
  select * into v_replay from replays where id = p_id and tenant_id = p_tenant_id and status = 'running' for no key update;
  if not found then return 0; end if;
  -- By event, since deliveries that are ignored for status are not among the pending.
  select array_agg(id), array_agg(destination_id), array_agg(event_id) into v_delivery_ids, v_destination_ids, v_event_ids
  from deliveries
  where event_id = any(array(select event_id from deliveries where id = any(v_replay.pending))) and replay_id = p_id;
  perform from destinations where id = any(v_destination_ids) order by id for no key update;
  perform from events where id = any(v_event_ids) order by id for no key update;

  v_unstarted := array(
    select id from deliveries l
    where id = any(v_delivery_ids) and status = 'queued' and not owed
      and (select fence = 0 from waiting where delivery_id = l.id));
  perform remove_waiting(v_unstarted);
  with dropped as (delete from deliveries where id = any(v_unstarted) returning event_id, destination_id)
  update deliveries l set counts = true, replaced_in_replay = null
  where event_id = any(v_event_ids) and replaced_in_replay = p_id and event_id in (select event_id from dropped)
    and ((event_id, destination_id) in (select event_id, destination_id from dropped)
         or (select deleted_at is not null from destinations where id = l.destination_id));
  perform refresh_events(v_event_ids, v_now);
  perform bring_forward(v_destination_ids, v_now);

  v_replay.pending := array(select id from unnest(v_replay.pending) id where id <> all(v_unstarted));
  update replays set status = 'cancelled', cursor = null, pending = v_replay.pending where id = p_id;
  if (v_replay.created_at at time zone 'UTC')::date <> (v_now at time zone 'UTC')::date then return 0; end if;
  return greatest(v_replay.total - v_replay.delivered - v_replay.failed
                  - (select count(distinct event_id) from deliveries where id = any(v_replay.pending)), 0);
end $$;

-- Leases due deliveries, and returns all that their attempts need. A lease ends a little after its attempt must, so
-- if its holder dies the delivery simply falls due again.
--
-- Destinations are served in the order given, each up to its entry in p_slots and p_bytes. p_rules holds the fields of
-- ClaimRules, in src/statements/claim.ts. Among them are the kinds of destination that the caller can serve, and the needs that it knows.
create or replace function claim(p_destination_ids uuid[], p_slots integer[], p_bytes bigint[], p_rules jsonb, p_now timestamptz)
returns table (
  delivery_id uuid, event_id uuid, destination_id uuid, app_id uuid, tenant_id uuid, kind text, fence integer,
  attempt_number integer, attempts_spent integer, counted boolean, abandoned boolean, is_replay boolean,
  replay_id uuid, received_at timestamptz, signature_valid boolean, event_source text, app_source text, plan text,
  event_type text, has_script boolean, app_slug text,
  timeout_s integer, max_concurrency integer, body_bytes integer, order_hash text, leaves_nothing boolean,
  sealed_app bytea, sealed_destination bytea, sealed_payload bytea, block_id uuid)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_kinds jsonb := p_rules -> 'kinds';
  v_known_needs jsonb := coalesce(p_rules -> 'knownNeeds', '[]');
  v_max_rows integer := p_rules ->> 'maxRows';
  v_largest_body bigint := p_rules ->> 'largestBodyBytes';
  v_max_leased integer := p_rules ->> 'maxLeased';
  v_skip_slow boolean := coalesce(p_rules -> 'skipSlow' = 'true', false);
  v_skip_new_formats boolean := coalesce(p_rules -> 'skipNewFormats' = 'true', false);
  v_skip_tenant_ids jsonb := coalesce(p_rules -> 'skipTenantIds', '[]');
  v_lease_grace_ms integer := p_rules ->> 'leaseGraceMs';
  v_lease_token integer := p_rules ->> 'leaseToken';
  v_free_crashes integer := p_rules ->> 'freeCrashes';
  v_now timestamptz;
  v_asked record;
  v_destination destinations;
  v_cap integer;
  v_slots integer;
  v_ids uuid[];
  v_claimed uuid[] := '{}';
  v_first_places bigint[] := '{}';
  v_abandoned uuid[] := '{}';
  v_bytes_left bigint := p_rules ->> 'maxBytes';
  v_caught_up uuid[];
begin
  perform from destinations where id = any(p_destination_ids) order by id for no key update;
  v_now := coalesce(p_now, clock_timestamp());

  for v_asked in select * from unnest(p_destination_ids, p_slots, p_bytes) asked (id, slots, bytes) loop
    v_slots := least(v_asked.slots, v_max_rows - cardinality(v_claimed));
    exit when v_slots <= 0 or v_bytes_left <= 0;
    select * into v_destination from destinations d
    where id = v_asked.id and deleted_at is null and enabled and v_kinds ? kind and v_known_needs ?& needs
      and not (v_skip_slow and slow) and not v_skip_tenant_ids ? tenant_id::text and coalesce(probe_at <= v_now, true)
      and (select coalesce(expires_at > v_now, true) from tenants where id = d.tenant_id);
    continue when not found;

    -- A delivery that was cancelled in mid-attempt keeps its row until its lease ends.
    v_ids := array(
      select delivery_id from waiting where destination_id = v_destination.id and leased_until <= v_now and withdrawn);
    if v_ids <> '{}' then perform remove_waiting(v_ids); end if;

    v_cap := concurrency_cap(v_destination, v_max_leased, v_now);
    if v_cap is not null then
      v_slots := least(v_slots, v_cap - (
        select count(*) from waiting where destination_id = v_destination.id and leased_until > v_now));
    end if;
    v_slots := least(v_slots, rate_allowance(v_destination, v_now));
    continue when v_slots <= 0;

    v_ids := case when v_destination.breaker_opened_at is null
                  then next_deliveries(v_destination, v_slots, least(v_asked.bytes, v_bytes_left), v_now)
                  else array_remove(array[next_probe(v_destination, v_now)], null) end;
    if v_largest_body is not null then
      v_ids := array(
        select id from unnest(v_ids) id where (select body_bytes <= v_largest_body from waiting where delivery_id = id));
    end if;
    if v_skip_new_formats then
      v_ids := array(
        select asked.id from unnest(v_ids) asked (id)
        where (select block_id is null and only_delivery_id(id) <> asked.id from events where id = event_of_delivery(asked.id)));
    end if;
    continue when v_ids = '{}';

    -- A row that still has a lease was cut off by a crash. After too many, the delivery may be their cause.
    select v_abandoned || array_agg(delivery_id) filter (where leased_until is not null and crashes >= v_free_crashes),
           v_bytes_left - sum(body_bytes)
    into v_abandoned, v_bytes_left from waiting where delivery_id = any(v_ids);
    update waiting
    set leased_until = v_now + (v_destination.timeout_s * 1000 + v_lease_grace_ms) * interval '1 ms',
        fence = fence + 1,
        lease_token = v_lease_token,
        crashes = least(crashes + (leased_until is not null)::integer, 1000),
        -- A try before the due time is allowed once after a recovery. A probe does not use that up.
        early_after = case when v_destination.breaker_opened_at is not null then early_after end,
        attempt_kind = case when v_destination.breaker_opened_at is not null then 'probe'
                            when due_at > v_now then 'early' else 'counted' end
    where delivery_id = any(v_ids);
    v_first_places := v_first_places || (cardinality(v_claimed) + 1);
    v_claimed := v_claimed || v_ids;

    if v_destination.rate_per_s is not null then
      update destinations
      set rate_full_at = greatest(rate_full_at, v_now) + interval '1 s' * cardinality(v_ids) / rate_per_s
      where id = v_destination.id;
    end if;
  end loop;

  -- A destination with nothing left to claim is not due until its next work. Saying so takes the full lock, which
  -- is not free while an accept is adding work. That destination is skipped, and stays due.
  v_caught_up := array(
    select id from destinations d
    where id = any(p_destination_ids) and deleted_at is null and next_due_at <= v_now
      and coalesce(next_work(d, null, true, v_now) > v_now, true)
    for update skip locked);
  if v_caught_up <> '{}' then
    update destinations d set next_due_at = next_work(d, null, true, v_now) where id = any(v_caught_up);
  end if;

  -- `offset 0` keeps each join a single index lookup.
  return query
  select w.delivery_id, e.id, d.id, a.id, t.id, d.kind, w.fence, w.attempts + 1, w.attempts_spent::integer,
         w.attempt_kind = 'counted', w.delivery_id = any(v_abandoned), l.is_replay is true, l.replay_id, e.received_at,
         e.signature_valid, e.source, a.source, t.plan, e.event_type, d.has_script, case when d.has_script then a.slug end,
         d.timeout_s, d.max_concurrency, w.body_bytes, encode(w.order_hash, 'hex'),
         v_max_leased is not null and next_work(d.whole, v_max_leased, false, v_now) is null,
         -- Only the first of a destination's rows carries its settings and its app's.
         case when claimed.place = any(v_first_places) then a.sealed_config end,
         case when claimed.place = any(v_first_places) then d.sealed_config end,
         case when w.delivery_id <> all(v_abandoned) and e.block_id is null then read_lone_body(e.id) end, e.block_id
  from unnest(v_claimed) with ordinality claimed (id, place)
  cross join lateral (select * from waiting where delivery_id = claimed.id offset 0) w
  cross join lateral (select event_of_delivery(w.delivery_id) as id offset 0) wanted
  cross join lateral (select * from events where id = wanted.id offset 0) e
  left join lateral (select * from deliveries where id = w.delivery_id and e.only_destination_id is null offset 0) l on true
  cross join lateral (
    select *, whole, 'transform' = any(needs) as has_script from destinations whole where id = w.destination_id offset 0) d
  cross join lateral (select * from apps where id = d.app_id offset 0) a
  cross join lateral (select * from tenants where id = a.tenant_id offset 0) t
  order by claimed.place;
end $$;

-- Gives the account with this claim token to a person. Returns 'claimed', or why not: 'unknown', 'used',
-- 'expired', or 'full' when the person has p_max_accounts already. It locks users before tenants.
create or replace function claim_endpoint(
  p_token_hash bytea, p_user_id uuid, p_revoke_keys boolean, p_max_accounts integer, p_now timestamptz) returns text
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_tenant tenants;
  v_now timestamptz;
begin
  perform from users where id = p_user_id for no key update;
  select * into v_tenant from tenants where claim_token_hash = p_token_hash for no key update;
  if not found then return 'unknown'; end if;
  if exists (select from memberships where tenant_id = v_tenant.id) then return 'used'; end if;

  -- Read under the lock that prune_tenants takes: if pruning has begun, this time is past the expiry.
  -- An app deleted since the expiry says the same, should the clock have stepped back.
  v_now := coalesce(p_now, clock_timestamp());
  if v_tenant.expires_at <= v_now
     or exists (select from apps where tenant_id = v_tenant.id and deleted_at >= v_tenant.expires_at) then
    return 'expired';
  end if;

  if (select count(*) from all_members() m join tenants t on t.id = m.tenant_id
      where m.user_id = p_user_id and coalesce(t.expires_at > v_now, true)) >= p_max_accounts then
    return 'full';
  end if;

  perform place_member(v_tenant.id, p_user_id, 'owner', null, v_now);
  if p_revoke_keys then
    update api_keys set revoked_at = v_now where tenant_id = v_tenant.id and revoked_at is null;
    -- Whoever held a key could otherwise have let themselves in with it.
    delete from invitations where tenant_id = v_tenant.id;
    delete from members where tenant_id = v_tenant.id;
  end if;
  return 'claimed';
end $$;

-- Closes an open breaker, whose destination the caller has locked. Raising `recoveries` gives every waiting retry one
-- early try, with no need to rewrite the backlog. The failures in a row and the incident stay until a success.
create or replace function close_breaker(d destinations, p_now timestamptz) returns void
language plpgsql as $$
begin
  update destinations
  set breaker_opened_at = null, probe_at = null, probe_wait_ms = null, probed_seq = null, newest_probed_seq = null,
      probed_newcomer = null, recoveries = recoveries + 1, resumed_at = p_now
  where id = d.id;
end $$;

-- Accepts events that were read from a provider's log, and marks, counts and alerts them in the same commit.
-- p_unreadable holds the receipts of events that are missing too, and cannot be stored. Each is counted once.
-- p_job_id is the connection's job, and p_counting_job_id the one whose result counts them.
--
-- Answers how many events are new, and why any was refused, in accept's words.
create or replace function accept_recovered(
  p_app_id uuid, p_job_id uuid, p_counting_job_id uuid, p_unreadable uuid[],
  p_events jsonb, p_sealed bytea, p_quotas jsonb, p_now timestamptz, p_search_keys jsonb,
  out recovered integer, out unrecoverable integer, out refusal text)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_tenant_id uuid;
  v_new_ids uuid[];
  v_recovered integer;
  v_unrecoverable integer;
begin
  perform from apps where id = p_app_id for key share;
  select tenant_id into v_tenant_id from connections where app_id = p_app_id and job_id = p_job_id for no key update;
  if not found then
    select 0, 0, 'stale_route' into recovered, unrecoverable, refusal;
    return;
  end if;

  -- The caller looked for receipts too, but an original may have come since. The items of a batch go with its first.
  with arrival as (
    select event, (event ->> 'receipt')::uuid as receipt, coalesce(event ->> 'batch_id', event ->> 'id') as request
    from jsonb_array_elements(p_events) event)
  select coalesce(jsonb_agg(event), '[]') into p_events from arrival
  where request not in (select request from arrival where exists (select from receipts where hash = receipt));

  select coalesce(array_agg(a.event_id) filter (where a.stored_id = a.event_id), '{}'), min(a.refusal)
  into v_new_ids, refusal
  from accept(p_events, p_sealed, p_quotas, p_now, 0, null, p_search_keys) a;
  update events set recovered = true where id = any(v_new_ids);
  update receipts set recovered = true
  where event_id = any(array(select (event ->> 'id')::uuid from jsonb_array_elements(p_events) event));
  v_recovered := cardinality(v_new_ids);

  insert into receipts (hash, event_id)
  select receipt, new_id(v_now) from unnest(p_unreadable) receipt where not exists (select from receipts where hash = receipt);
  get diagnostics v_unrecoverable = row_count;

  update connections c set recovered = c.recovered + v_recovered, unrecoverable = c.unrecoverable + v_unrecoverable
  where app_id = p_app_id;
  if v_recovered > 0 then
    perform note_incident('events_recovered', p_app_id, v_tenant_id, p_app_id, v_now, '-infinity', v_now);
    -- The step records this too, but a crash could come first.
    update jobs set result = result || jsonb_build_object('recovered', (result ->> 'recovered')::integer + v_recovered)
    where id = p_counting_job_id;
  end if;
  if v_unrecoverable > 0 then
    perform note_incident('events_unrecoverable', p_app_id, v_tenant_id, p_app_id, v_now, v_now - interval '24 h', v_now);
  end if;
  recovered := v_recovered;
  unrecoverable := v_unrecoverable;
end $$;

-- Erases an app's provider key. Its jobs end at their next step, when they find it gone.
create or replace function forget_connection(p_app_id uuid, p_now timestamptz) returns void
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
begin
  delete from connections where app_id = p_app_id;
  -- Nothing else would end these, and they would swallow the alerts of the next connection.
  perform end_incident('connection_broken', p_app_id, null, v_now);
  perform end_incident('events_recovered', p_app_id, null, v_now);
end $$;

-- Finds the arrivals whose events were recovered before they came, and that the duplicate index would let in: the
-- recovered event has been erased or has expired, or the app now tells duplicates another way. p_events is as for accept.
-- Answers the recovered event's id by each one's own, or null if there are none.
create or replace function late_originals(p_events jsonb, p_arrivals incoming_event[]) returns jsonb
language plpgsql as $$
declare
  v_by_request jsonb := (
    select jsonb_object_agg(coalesce(a.batch_id, a.id), r.event_id)
    from jsonb_to_recordset(p_events) a (id uuid, batch_id uuid, receipt uuid),
         lateral (select event_id from receipts where hash = a.receipt and recovered limit 1) r);
begin
  if v_by_request is null then return null; end if;
  -- Only the first item of a batch has the receipt.
  return (
    select jsonb_object_agg(b.id, v_by_request -> coalesce(a.batch_id, a.id)::text)
    from jsonb_to_recordset(p_events) a (id uuid, batch_id uuid) join unnest(p_arrivals) b on b.id = a.id
    where v_by_request ? coalesce(a.batch_id, a.id)::text and b.signature_valid is not false
      and not exists (select from events e where e.id = b.id)
      and not exists (select from events e where e.app_id = b.app_id and e.duplicate_hash = b.duplicate_hash));
end $$;

-- Records what reconciling has found. p_news holds the fields of ConnectionNews, in src/statements/connections.ts.
-- Returns whether that needs an alert.
create or replace function note_connection(p_app_id uuid, p_job_id uuid, p_news jsonb, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  c connections;
begin
  update connections
  set checked_up_to = greatest(checked_up_to, (p_news ->> 'checkedUpTo')::timestamptz),
      settled_up_to = greatest(settled_up_to, (p_news ->> 'settledUpTo')::timestamptz),
      gap_from = least(gap_from, (p_news ->> 'gapFrom')::timestamptz),
      gap_to = greatest(gap_to, (p_news ->> 'gapTo')::timestamptz),
      was_quiet = coalesce((p_news ->> 'wasQuiet')::boolean, was_quiet),
      subscribed = coalesce(p_news -> 'subscribed', subscribed),
      webhook_read_at = case when p_news ? 'subscribed' then v_now else webhook_read_at end,
      error = case when p_news ? 'error' then p_news ->> 'error' else error end
  where app_id = p_app_id and job_id = p_job_id
  returning * into c;
  if not found then return false; end if;

  if c.error is null then perform end_incident('connection_broken', p_app_id, null, v_now); end if;
  if (p_news ->> 'nothingWasMissing')::boolean then perform end_incident('events_recovered', p_app_id, null, v_now); end if;
  if (p_news ->> 'isBroken')::boolean then
    return note_incident('connection_broken', p_app_id, c.tenant_id, p_app_id, c.settled_up_to, '-infinity', v_now);
  end if;
  if p_news ? 'gapTo' then
    return note_incident('events_unrecoverable', p_app_id, c.tenant_id, p_app_id, v_now, v_now - interval '24 h', v_now);
  end if;
  return false;
end $$;

-- Keeps a provider's key for an app, and starts the job that reads its log. If the app had a key, and p_carries_on, the
-- position and the counts stay. The first round is in p_wait_ms, or sooner if one was due or the last one failed.
create or replace function save_connection(
  p_app_id uuid, p_job_id uuid, p_sealed_key bytea, p_connected_at timestamptz, p_subscribed jsonb, p_carries_on boolean,
  p_wait_ms integer, p_now timestamptz) returns void
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_tenant_id uuid;
  v_old connections;
begin
  select tenant_id into v_tenant_id from apps where id = p_app_id and deleted_at is null for no key update;
  if not found then return; end if;
  if p_carries_on then select * into v_old from connections where app_id = p_app_id for update; end if;
  perform forget_connection(p_app_id, v_now);
  insert into connections (app_id, tenant_id, job_id, sealed_key, connected_at, checked_up_to, settled_up_to,
                           webhook_read_at, subscribed, recovered, unrecoverable, gap_from, gap_to)
  values (p_app_id, v_tenant_id, p_job_id, p_sealed_key, coalesce(v_old.connected_at, p_connected_at), v_old.checked_up_to,
          coalesce(v_old.settled_up_to, p_connected_at), v_now, p_subscribed, coalesce(v_old.recovered, 0),
          coalesce(v_old.unrecoverable, 0), v_old.gap_from, v_old.gap_to);
  -- It has no account, so that no one lists or cancels it.
  insert into jobs (id, app_id, type, created_at, due_at, state)
  values (p_job_id, p_app_id, 'reconcile', v_now,
          least(v_now + p_wait_ms * interval '1 ms', (select due_at from jobs where id = v_old.job_id),
                case when v_old.error is not null then v_now end),
          jsonb_build_object('appId', p_app_id, 'connectionId', p_job_id));
end $$;

-- Notes that these arrivals reached their apps. p_events is as for accept, and only some have a receipt.
create or replace function store_receipts(p_events jsonb, p_event_ids uuid[]) returns void
language plpgsql as $$
begin
  insert into receipts (hash, event_id)
  select receipt, id from jsonb_to_recordset(p_events) as arrival (id uuid, receipt uuid)
  where receipt is not null and id = any(p_event_ids) order by receipt, id
  on conflict do nothing;
end $$;

-- Counts each of these arrivals that is a copy of a stored event. Call it last: its locks come after all others.
create or replace function count_duplicates(p_arrivals incoming_event[]) returns void
language plpgsql as $$
begin
  insert into duplicates as d (event_id, count, last_at, latest_ids)
  select first.id, count(*), max(a.received_at), array_agg(a.id order by a.id desc)
  from unnest(p_arrivals) a
  -- Only erasing an event conflicts with this lock, and then there is nothing to count on.
  cross join lateral (select id from events e where e.app_id = a.app_id and e.duplicate_hash = a.duplicate_hash
                      for key share skip locked) first
  where first.id <> a.id and coalesce((select a.id <> all(latest_ids) from duplicates where event_id = first.id), true)
  group by first.id order by first.id
  on conflict (event_id) do update
  set count = d.count + (select count(*) from unnest(excluded.latest_ids) id where id <> all(d.latest_ids)),
      last_at = greatest(d.last_at, excluded.last_at),
      -- More would no longer fit in the row.
      latest_ids = (excluded.latest_ids || d.latest_ids)[:100];
end $$;

-- How many deliveries are waiting for a destination or in flight to it.
create or replace function backlog_of(p_destination_id uuid) returns integer
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  return (select coalesce(sum(deliveries), 0) from backlog_counts where destination_id = p_destination_id)
       - (select count(*) from waiting where destination_id = p_destination_id and leased_until is not null and withdrawn);
end $$;

-- Brings an app's hourly counts up to the last whole hour that ended twenty minutes ago, by about p_batch events.
-- The caller has locked the app. Returns whether there are more to count.
create or replace function count_history(a apps, p_batch integer, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_from timestamptz := coalesce(a.counted_until, 'epoch');
  -- follow_counted_event goes by the database's own clock, so this may not run ahead of that.
  v_goal timestamptz := date_trunc('hour', least(p_now, clock_timestamp()) - interval '20 min', 'UTC');
  v_to timestamptz := v_from;
begin
  -- Until the backfill is done, old attempts do not name their destination.
  if v_goal > v_from and not exists (
    select from jobs where id = '00000000-0000-7000-8000-000000000005' and due_at is not null)
  then
    v_to := least(v_goal, (
      select time_of_id(id) + interval '1 ms' from events
      where app_id = any(array[a.id]) and id > id_boundary(v_from) and id < id_boundary(v_goal)
      order by app_id, id offset p_batch limit 1));
  end if;

  -- One statement sees the events and their changes at one moment. A change to an event that is only now
  -- being counted is already in its row.
  with changes as (delete from event_count_changes where app_id = a.id and received_at < v_to returning *),
  hourly as (
    select floor(extract(epoch from received_at) / 3600)::integer as hour, ending, sum(change)::integer as events
    from (select received_at, ending, change from changes where received_at < v_from
          union all
          select received_at, coalesce(outcome, status), 1 from (
            select * from events where app_id = any(array[a.id]) and id > id_boundary(v_from) and id < id_boundary(v_to)
            order by app_id, id offset 0) fresh
          where status not in ('queued', 'retrying')) counted
    group by 1, 2),
  weekly as (select hour / 168 as week, ending, jsonb_object_agg(hour % 168, events) as by_hour from hourly group by 1, 2)
  insert into event_counts as c (app_id, week, ending, hours)
  select a.id, week, ending, array(select coalesce((by_hour -> n::text)::integer, 0) from generate_series(0, 167) n)
  from weekly
  on conflict (app_id, week, ending) do update
  set hours = array(select kept + added from unnest(c.hours, excluded.hours) pair (kept, added));
  if v_to = v_from then return false; end if;
  delete from event_counts where app_id = a.id and 0 = all(hours);

  insert into attempt_counts (destination_id, hour, responses, durations)
  select d.id, hour, responses, durations
  from destinations d,
  lateral (select min(started_at) as at from attempts_to(d.id, v_from, v_to)) first,
  generate_series(date_trunc('hour', first.at, 'UTC'), v_to, interval '1 h') hour,
  tally_attempts(d.id, greatest(hour, v_from), least(hour + interval '1 h', v_to))
  where d.app_id = a.id and d.deleted_at is null and responses is not null;

  update apps set counted_until = v_to where id = a.id;
  return v_to < v_goal;
end $$;

-- A destination's attempts in a range of time: how many had each response, and how many took each duration.
-- Durations from 100 ms are rounded up to two digits, so that there are few.
create or replace function tally_attempts(
  p_destination_id uuid, p_from timestamptz, p_to timestamptz, out responses jsonb, out durations jsonb)
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  with tallied as materialized (
    select response_status, duration_ms, count(*) as attempts from attempts_to(p_destination_id, p_from, p_to)
    where not skipped group by 1, 2)
  select (select jsonb_object_agg(response, attempts) from (
            select coalesce(response_status::text, 'none') as response, sum(attempts) as attempts from tallied group by 1) r),
         (select jsonb_object_agg(ms, attempts) from (
            select (duration_ms + step - 1) / step * step as ms, sum(attempts) as attempts
            from tallied, cast(10 ^ greatest(length(duration_ms::text) - 2, 0) as integer) step group by 1) d)
  into responses, durations;
end $$;

-- Takes an app out of sight and out of service at once. That starts a job, which erases its rows in bounded steps.
create or replace function delete_app(p_app_id uuid, p_now timestamptz) returns void
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
begin
  perform from apps where id = p_app_id and deleted_at is null for update;
  if not found then return; end if;
  perform from destinations where app_id = p_app_id order by id for no key update;

  update apps set deleted_at = v_now, next_prune_at = 'infinity', version = version + 1 where id = p_app_id;
  update destinations set deleted_at = coalesce(deleted_at, v_now), next_due_at = null where app_id = p_app_id;
  delete from connections where app_id = p_app_id;
  delete from app_slugs where app_id = p_app_id;
end $$;

-- Erases events of an app at its owner's wish, whatever state they are in.
-- Answers how many there were, and the destinations for which a delivery of one was waiting.
create or replace function delete_events(
  p_app_id uuid, p_event_ids uuid[], p_now timestamptz, out erased integer, out destination_ids uuid[])
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_event_ids uuid[];
  v_delivery_ids uuid[];
begin
  perform from destinations where app_id = p_app_id order by id for no key update;
  select coalesce(array_agg(id), '{}') into v_event_ids
  from (select id, app_id from events where id = any(p_event_ids) order by id for update) locked where app_id = p_app_id;
  select coalesce(array_agg(id), '{}'), coalesce(array_agg(distinct destination_id), '{}') into v_delivery_ids, destination_ids
  from unnest(v_event_ids) event_id, deliveries_of(event_id) where status in ('queued', 'retrying');
  perform withdraw(v_delivery_ids, v_now);
  perform bring_forward(destination_ids, v_now);
  perform erase_events(v_event_ids);
  erased := cardinality(v_event_ids);
end $$;

-- Deletes a person with their email, logins and sessions. Returns false, and does nothing, if they own an account
-- that has not been deleted.
create or replace function delete_person(p_user_id uuid, p_now timestamptz) returns boolean
language plpgsql as $$
begin
  perform from users where id = p_user_id for update;
  if exists (select from all_members() m join tenants t on t.id = m.tenant_id
             where m.user_id = p_user_id and m.role = 'owner' and coalesce(t.expires_at > coalesce(p_now, clock_timestamp()), true)) then
    return false;
  end if;
  perform change_member(tenant_id, p_user_id, null, null, '{}', p_user_id, p_now)
  from (select tenant_id from members where user_id = p_user_id order by tenant_id) joined;
  update invitations set email = null where email = (select email from users where id = p_user_id);
  delete from memberships where user_id = p_user_id;
  delete from users where id = p_user_id;
  return true;
end $$;

-- An app's pull destinations, if it also has one that the relay sends to. A listener on a laptop must not hold up
-- production, so their deliveries count toward no event's status. Such a delivery has `aside` set.
create or replace function destinations_ignored_for_status(p_app_id uuid) returns uuid[]
language plpgsql stable as $$
begin
  return coalesce((
    select array_agg(id) filter (where kind = 'pull') from destinations where app_id = p_app_id and deleted_at is null
    having bool_or(kind <> 'pull')), '{}');
end $$;

-- The live destinations that have never received this event and are not about to, nor filter it out.
create or replace function destinations_missing(p_event_id uuid, p_app_id uuid) returns uuid[]
language plpgsql stable as $$
begin
  return array(
    select id from destinations
    where app_id = p_app_id and deleted_at is null and id <> all(array(
      select destination_id from deliveries_of(p_event_id) where status in ('success', 'queued', 'retrying')
      union all
      select unnest(filtered_ids) from events
      where id = p_event_id and coalesce(filtered_in_version = (select version from apps where id = p_app_id), true))));
end $$;

-- The destinations that have accepted this event, at any time.
create or replace function destinations_reached(p_event_id uuid) returns uuid[]
language plpgsql stable as $$
begin
  return array(select distinct destination_id from deliveries_of(p_event_id) where status = 'success' order by 1);
end $$;

-- Up to p_limit destinations that may have work now: one of each account, then a second of each, and so on. The
-- order is shuffled anew by each call, so those left out soon have their turn.
--
-- It reads a bounded number from both ends of the line, so work that has just fallen due is seen behind any backlog.
create or replace function due_destinations(p_kinds text[], p_limit integer, p_now timestamptz)
returns table (id uuid, tenant_id uuid)
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_seed bigint := extract(epoch from v_now) * 1000;
begin
  return query
  with due as not materialized (
    select id, tenant_id, kind, next_due_at from destinations
    where next_due_at <= v_now and deleted_at is null)
  select id, tenant_id
  from unnest(p_kinds) wanted, lateral (
    (select id, tenant_id from due where kind = wanted order by next_due_at limit 2 * p_limit)
    union
    (select id, tenant_id from due where kind = wanted order by next_due_at desc limit 2 * p_limit)) ends
  order by row_number() over (partition by tenant_id order by uuid_hash_extended(id, v_seed)),
           uuid_hash_extended(tenant_id, v_seed)
  limit p_limit;
end $$;

-- One step of erasing a deleted app: up to p_batch of its events or, once none is left, the app itself.
-- Returns how many events it erased.
create or replace function erase_deleted_app(p_app_id uuid, p_batch integer) returns integer
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_tenant_id uuid := (select tenant_id from apps where id = p_app_id and deleted_at is not null);
  v_ids uuid[];
begin
  if v_tenant_id is null then return 0; end if;
  delete from replays where app_id = p_app_id;
  perform from apps where id = p_app_id for no key update;

  v_ids := array(select id from events where app_id = p_app_id order by id limit p_batch);
  perform erase_events(v_ids);
  delete from event_count_changes where app_id = p_app_id;
  if v_ids = '{}' then
    delete from waiting where leased_until is not null
      and destination_id = any(array(select id from destinations where app_id = p_app_id));
    delete from incidents where tenant_id = v_tenant_id and app_id = p_app_id;
    delete from event_counts where app_id = p_app_id;
    delete from attempt_counts where destination_id = any(array(select id from destinations where app_id = p_app_id));
    delete from backlog_counts where destination_id = any(array(select id from destinations where app_id = p_app_id));
    delete from destinations where app_id = p_app_id;
    delete from apps where id = p_app_id;
  end if;
  return cardinality(v_ids);
end $$;

-- The only way that an event's rows leave the database. The caller has withdrawn its deliveries, or is deleting
-- its whole app.
create or replace function erase_events(p_event_ids uuid[]) returns void
language plpgsql as $$
declare
  v_delivery_ids uuid[];
  v_freed record;
begin
  perform from events where id = any(p_event_ids) order by id for update;
  v_delivery_ids := array(select id from unnest(p_event_ids) event_id, deliveries_of(event_id));

  delete from waiting where delivery_id = any(v_delivery_ids) and not withdrawn;
  delete from attempts where delivery_id = any(v_delivery_ids);
  delete from deliveries where event_id = any(p_event_ids);
  delete from duplicates where event_id = any(p_event_ids);
  delete from search_keys where event_id = any(p_event_ids);
  perform erase_bodies(p_event_ids);
  for v_freed in
    with erased as (delete from events where id = any(p_event_ids) returning tenant_id, app_id, status, body_bytes)
    select tenant_id, sum(body_bytes) as bytes from erased
    where status <> 'rejected' and (select built_in is null from apps where id = erased.app_id)
    group by tenant_id order by tenant_id
  loop
    perform add_usage(v_freed.tenant_id, 0, 0, -v_freed.bytes, null);
  end loop;
end $$;

-- Fails about p_batch of a deleted destination's waiting deliveries. Answers how many, and whether more are waiting.
create or replace function fail_deleted_backlog(
  p_destination_id uuid, p_batch integer, p_now timestamptz, out failed integer, out more boolean)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_ids uuid[];
begin
  failed := 0;
  more := false;
  perform from destinations where id = p_destination_id and deleted_at is not null for no key update;
  if not found then return; end if;

  v_ids := array(
    select delivery_id from waiting where destination_id = p_destination_id and leased_until is not null
    union all
    (select delivery_id from waiting where destination_id = p_destination_id and leased_until is null and not blocked
     limit p_batch)
    union all
    (select delivery_id from waiting where destination_id = p_destination_id and order_hash is not null and blocked
     limit p_batch));
  select count(*) into failed from waiting where delivery_id = any(v_ids) and not withdrawn;
  perform fail_deliveries(v_ids, coalesce(p_now, clock_timestamp()));
  more := exists (
    select from waiting where destination_id = p_destination_id and leased_until is null and not blocked
    union all
    select from waiting where destination_id = p_destination_id and order_hash is not null and blocked);
  if not more then
    update destinations set next_due_at = null where id = p_destination_id;
  end if;
end $$;

-- Ends deliveries that are still waiting, as failed. The caller has locked their destinations.
create or replace function fail_deliveries(p_delivery_ids uuid[], p_now timestamptz) returns void
language plpgsql as $$
declare
  v_event_ids uuid[] := array(select event_of_delivery(id) from unnest(p_delivery_ids) id);
begin
  perform from events where id = any(v_event_ids) order by id for no key update;
  perform give_deliveries_rows(v_event_ids);
  perform withdraw(p_delivery_ids, p_now);

  with failed as (
    update deliveries set status = 'failed' where id = any(p_delivery_ids) and status in ('queued', 'retrying')
    returning event_id)
  select array_agg(event_id) into v_event_ids from failed;
  perform refresh_events(v_event_ids, p_now);
end $$;

-- Fails up to p_batch deliveries that have been held for their plan's whole retention: by a pause, an open breaker or
-- a pull client that has gone. Returns whether it found any.
create or replace function fail_held(p_quotas jsonb, p_batch integer, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_held record;
  v_ids uuid[];
begin
  for v_held in
    select d.id, new_id(since.at + interval '1 ms') as made_before
    from (select id, tenant_id, least(paused_at, breaker_opened_at) as held_at from destinations
          where least(paused_at, breaker_opened_at) <= v_now - interval '24 h' and deleted_at is null
          union all
          select id, tenant_id, next_due_at from destinations
          where kind = 'pull' and next_due_at <= v_now - interval '24 h' and deleted_at is null) d,
    lateral (select v_now - (p_quotas -> plan ->> 'retentionDays')::integer * interval '24 h' as at
             from tenants where id = d.tenant_id offset 0) since
    where d.held_at <= since.at
  loop
    v_ids := array(
      select delivery_id from (
        (select delivery_id from waiting where destination_id = v_held.id and leased_until is null and not blocked
         order by seq limit p_batch)
        union all
        (select delivery_id from waiting where destination_id = v_held.id and order_hash is not null and blocked
         limit p_batch)
        union all
        select delivery_id from waiting where destination_id = v_held.id and leased_until <= v_now) oldest
      where delivery_id < v_held.made_before);
    continue when v_ids = '{}';

    perform from destinations
    where id = v_held.id
      and (coalesce(paused_at, breaker_opened_at) is not null or (kind = 'pull' and next_due_at <= v_now - interval '24 h'))
    for no key update;
    if found then perform fail_deliveries(v_ids, v_now); end if;
    return true;
  end loop;
  return false;
end $$;

create or replace function has_held_delivery(p_event_id uuid) returns boolean
language plpgsql stable as $$
begin
  return exists (
    select from deliveries_of(p_event_id) l
    where status in ('queued', 'retrying')
      and (select breaker_opened_at is not null from destinations where id = l.destination_id));
end $$;

-- The relay's health, from at most p_destinations due destinations and the latest p_events events.
create or replace function health_figures(
  p_destinations integer, p_events integer, p_window_ms integer, p_now timestamptz, p_kinds text[] default '{http}')
returns table (
  last_sweep_at timestamptz, backlog_age_ms float8, backlog_tenant_id uuid,
  acknowledgements_ms float8[], delivery_lags_ms float8[], is_archiving_failing boolean)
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
  is_archiving_failing := exists (select from jobs where id = '00000000-0000-7000-8000-000000000006' and state ? 'restsUntilMs');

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

  select coalesce(array_agg(e.stored_in_ms) filter (where e.stored_in_ms is not null), '{}'),
         coalesce(array_agg(greatest(extract(epoch from tried.started_at - e.received_at) * 1000, 0))
                  filter (where tried.started_at is not null), '{}')
  into acknowledgements_ms, delivery_lags_ms
  from (select * from events where id > v_window_from_id order by id desc limit p_events) e
  left join lateral (select * from deliveries_of(e.id) order by seq limit 1) first on true
  left join lateral (
    select started_at from attempts_of(e.id, first.id)
    where number = 1 and not first.is_replay
      and (select kind <> 'pull' and delay_ms = 0 from destinations where id = first.destination_id) offset 0) tried on true
  where (select built_in is null from apps where id = e.app_id);
  return next;
end $$;

-- Sorts after every id made before this time, and before every other. It is idBoundary in the core.
create or replace function id_boundary(p_at timestamptz) returns uuid
language sql immutable as $$
  select (lpad(to_hex(floor(extract(epoch from p_at) * 1000)::bigint), 12, '0') || '00000000000000000000')::uuid
$$;

-- Ends an incident if it is going on, and notes its all-clear if it has one. Returns whether that needs an alert.
create or replace function end_incident(p_kind text, p_subject_id uuid, p_all_clear text, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  i incidents;
begin
  update incidents set ended_at = p_now where subject_id = p_subject_id and kind = p_kind and ended_at is null returning * into i;
  if not found or p_all_clear is null then return false; end if;
  return note_incident(p_all_clear, p_subject_id, i.tenant_id, i.app_id, i.range_from, 'infinity', p_now);
end $$;

-- Whether a delivery has waited past the destination's alert_after. Time spent in a pause does not count.
create or replace function is_stalled(d destinations, p_now timestamptz) returns boolean
language sql stable as $$
  select coalesce(d.enabled and coalesce(d.unpaused_at, '-infinity') <= overdue_before(d, p_now)
                  and longest_wait_began(d.id) <= overdue_before(d, p_now), false)
$$;

-- When the newest event that an app still holds arrived. A rejected one does not count.
create or replace function last_accepted_at(p_app_id uuid) returns timestamptz
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set enable_incremental_sort = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  return (select received_at from events where app_id = any(array[p_app_id]) and status <> 'rejected'
          order by app_id desc, id desc limit 1);
end $$;

-- When the delivery that has waited longest for a destination began to wait. Null if none is waiting.
create or replace function longest_wait_began(p_destination_id uuid) returns timestamptz
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  return (
    select min(coalesce(waiting_since, time_of_id(delivery_id))) from (
      (select delivery_id, waiting_since from waiting
       where destination_id = p_destination_id and leased_until is null and not blocked order by seq limit 1)
      union all
      select delivery_id, waiting_since from waiting
      where destination_id = p_destination_id and leased_until is not null and not withdrawn) heads);
end $$;

-- Notes something that an owner should be alerted to. If the last incident of this kind and subject has not ended, and
-- was last seen since p_continues_since, this is part of it. Otherwise a new one starts, and the function returns true.
--
-- Built-in apps have no incidents, so that an alert never leads to another. Nor has a destination that is ignored for
-- status, unless its owner has set alert_after.
create or replace function note_incident(
  p_kind text, p_subject_id uuid, p_tenant_id uuid, p_app_id uuid, p_range_from timestamptz,
  p_continues_since timestamptz, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_is_new_kind boolean := p_kind in ('delivery_stalled', 'delivery_resumed', 'source_silent', 'source_resumed',
                                    'events_recovered', 'events_unrecoverable', 'connection_broken');
begin
  if (select built_in is not null from apps where id = p_app_id) then return false; end if;
  if not v_is_new_kind and p_subject_id = any(destinations_ignored_for_status(p_app_id)) then return false; end if;
  update incidents set last_at = p_now
  where subject_id = p_subject_id and kind = p_kind and ended_at is null and last_at >= p_continues_since;
  if found then return false; end if;

  insert into incidents as i (subject_id, kind, tenant_id, app_id, alert_id, new_kind_alert_id, range_from, started_at, last_at)
  values (p_subject_id, p_kind, p_tenant_id, p_app_id, case when not v_is_new_kind then new_id(p_now) end,
          case when v_is_new_kind then new_id(p_now) end, coalesce(p_range_from, p_now), p_now, p_now)
  on conflict (subject_id, kind) do update
  set (alert_id, new_kind_alert_id, started_at, last_at, ended_at) = (excluded.alert_id, excluded.new_kind_alert_id, p_now, p_now, null),
      -- If the last one has had no alert yet, this alert stands for both.
      range_from = least(excluded.range_from, case when coalesce(i.alert_id, i.new_kind_alert_id) is not null then i.range_from end)
  where i.ended_at is not null or i.last_at < p_continues_since;
  return found;
end $$;

-- A delivery that has waited since before this time is past its destination's alert_after. Null where that is off.
-- The default is DEFAULT_ALERT_AFTER in the API.
create or replace function overdue_before(d destinations, p_now timestamptz) returns timestamptz
language sql stable as $$
  select p_now - nullif(coalesce(d.alert_after_ms, case when d.kind <> 'pull' then 600000 end), 0) * interval '1 ms'
$$;

-- Starts a delivery_stalled incident for each destination that has newly stalled. Only a success ends one: see
-- judge_destination. It reads the destinations that have work, and returns whether it started any.
create or replace function watch_destinations(p_kinds text[], p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_ids uuid[] := array(
    select id from destinations busy
    where kind = any(p_kinds) and next_due_at is not null and stalled_at is null and deleted_at is null and is_stalled(busy, v_now));
  d destinations;
  v_started boolean := false;
begin
  perform from destinations where id = any(v_ids) order by id for no key update;
  for d in
    update destinations stalled set stalled_at = v_now
    where id = any(v_ids) and stalled_at is null and is_stalled(stalled, v_now) returning *
  loop
    v_started := note_incident(
      'delivery_stalled', d.id, d.tenant_id, d.app_id, (oldest_waiting_event(d.id)).received_at, '-infinity', v_now) or v_started;
  end loop;
  return v_started;
end $$;

-- Starts and ends the source_silent incidents of the apps that have expect_every. Returns whether any needs an alert.
create or replace function watch_sources(p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_ids uuid[] := array(
    select id from apps where expect_every_ms is not null and deleted_at is null order by id for no key update skip locked);
  a apps;
  v_accepted_at timestamptz;
  v_resumed boolean;
  v_changed boolean := false;
begin
  for a in select * from apps where id = any(v_ids) order by id loop
    v_resumed := false;
    v_accepted_at := last_accepted_at(a.id);
    if v_accepted_at > a.heard_at then
      a.heard_at := v_accepted_at;
      update apps set heard_at = a.heard_at where id = a.id;
      v_resumed := end_incident('source_silent', a.id, 'source_resumed', v_now);
      v_changed := v_changed or v_resumed;
    end if;
    if a.heard_at <= v_now - a.expect_every_ms * interval '1 ms'
       and not exists (select from incidents where subject_id = a.id and kind = 'source_silent' and ended_at is null)
    then
      -- Alerts go in the order of their times, and the all-clear of the last silence must not follow this one.
      v_changed := note_incident(
        'source_silent', a.id, a.tenant_id, a.id, a.heard_at, '-infinity', v_now + v_resumed::integer * interval '1 ms') or v_changed;
    end if;
  end loop;
  return v_changed;
end $$;

-- Whether a delivery is still in its destination's delay, which neither a probe nor "Retry now" cuts short.
create or replace function is_delayed(w waiting, p_now timestamptz) returns boolean
language sql immutable as $$
  select coalesce(w.waiting_since > p_now, false)
$$;

-- One step of filling the columns that the release before left empty: an event's outcome and an attempt's destination.
-- Returns the last event that it reached, or null once none is left.
create or replace function backfill(p_after uuid, p_before uuid, p_batch integer) returns uuid
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_ids uuid[] := array(select id from events where id > p_after and id < p_before order by id limit p_batch for no key update);
begin
  update attempts a set destination_id = (select destination_id from deliveries where id = a.delivery_id)
  where delivery_id = any(array(select id from deliveries where event_id = any(v_ids))) and destination_id is null;
  perform refresh_events(array(
    select id from events e
    where id = any(v_ids) and status = 'success' and outcome is null
      and (select bool_and(status = 'success') from deliveries_of(e.id) where counts) is not true), null);
  return v_ids[p_batch];
end $$;

-- Leases a job for one step. It returns nothing if the job has ended, or is of a type that the caller does not know.
-- If another process holds the job it returns `busy`, and asks that process for one more step: the caller may know of
-- something that the step in hand has missed.
--
-- With p_type, the job belongs to the relay itself, and is made if it is not there. With p_state too, it starts again
-- from that state, even if it has ended or is leased.
create or replace function claim_job(
  p_id uuid, p_known_types text[], p_type text, p_state jsonb, p_lease_ms integer, p_now timestamptz)
returns table (
  busy boolean, id uuid, tenant_id uuid, type text, fence integer, failures integer, state jsonb, result jsonb,
  sealed_input bytea)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
begin
  -- Every step can be repeated, so a lease that a crash forgets does no harm.
  perform set_config('synchronous_commit', 'off', true);
  if p_type is not null then
    insert into jobs (id, type, created_at, due_at) values (p_id, p_type, v_now, v_now) on conflict do nothing;
  end if;
  if p_state is not null then
    update jobs set (status, created_at, due_at, leased_until, state) = ('running', v_now, v_now, null, p_state)
    where id = p_id;
  end if;

  select leased_until > v_now into busy from jobs where id = p_id and due_at is not null and type = any(p_known_types) for no key update;
  if not found then return; end if;
  if busy then
    update jobs set woken = true where id = p_id and not woken;
    return next;
    return;
  end if;
  return query
  update jobs set leased_until = v_now + p_lease_ms * interval '1 ms', fence = fence + 1, woken = false where id = p_id
  returning false, id, tenant_id, type, fence, failures, state, result, sealed_input;
end $$;

-- Records a job's step and ends its lease, unless the fence shows that another process has taken the job since.
-- p_step holds the fields of StepRecord, in src/statements/jobs.ts. Returns whether the job was woken meanwhile.
create or replace function release_job(p_id uuid, p_fence integer, p_step jsonb, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_end_status text := p_step ->> 'endStatus';
  v_due_at timestamptz := coalesce(p_now, clock_timestamp()) + coalesce((p_step ->> 'waitMs')::float8, 0) * interval '1 ms';
  v_woken boolean;
begin
  -- A crash that forgets this only repeats the step.
  perform set_config('synchronous_commit', 'off', true);
  update jobs
  set leased_until = null,
      status = case when status = 'running' then coalesce(v_end_status, status) else status end,
      due_at = case when v_end_status is null and due_at is not null then v_due_at end,
      state = case when v_end_status is null and due_at is not null then coalesce(p_step -> 'state', state) else '{}' end,
      sealed_input = case when v_end_status is null then sealed_input end,
      result = coalesce(p_step -> 'result', result),
      error = p_step ->> 'error',
      failures = case when p_step ? 'error' then failures + 1 else 0 end
  where id = p_id and fence = p_fence
  returning woken and due_at is not null into v_woken;
  return coalesce(v_woken, false);
end $$;

-- Applies one destination's results, in the order that they ended, to its breaker and its incidents.
-- p_breaker gives failures, firstProbeMs and longestProbeMs. Returns whether an alert is due.
-- The failure of a delivery in p_sparing_ids makes the destination `failing`, but brings its breaker no closer to opening.
-- One in p_skipped_ids never reached the destination, so it changes neither. It can only end a stall, by emptying the line.
-- No other function ends a destination's incident, so every all-clear follows a success.
create or replace function judge_destination(
  d destinations, p_results attempt_result[], p_sparing_ids uuid[], p_skipped_ids uuid[],
  p_probe_failed boolean, p_breaker jsonb, p_now timestamptz)
returns boolean
language plpgsql as $$
declare
  v_result attempt_result;
  v_failures integer := d.failures_in_a_row;
  v_slow boolean := false;
  v_skipped boolean := false;
  v_succeeded boolean := false;
  v_failed_since_resume boolean := false;
  v_exhausted uuid[] := '{}';
  v_incident boolean := false;
begin
  foreach v_result in array p_results loop
    v_slow := v_slow or v_result.slow;
    v_skipped := v_skipped or v_result.delivery_id = any(p_skipped_ids);
    continue when v_result.delivery_id = any(p_skipped_ids);
    v_succeeded := v_succeeded or v_result.succeeded;
    v_failed_since_resume := v_failed_since_resume
      or (not v_result.succeeded and v_result.delivery_id <> all(p_sparing_ids)
          and v_result.started_at >= coalesce(d.resumed_at, '-infinity'));
    v_failures := case when v_result.succeeded then 0
                       when v_result.delivery_id = any(p_sparing_ids) then greatest(v_failures, v_result.counted::integer)
                       else v_failures + v_result.counted::integer end;
    if v_result.counted and not v_result.succeeded and v_result.retry_in_ms is null then
      v_exhausted := v_exhausted || v_result.event_id;
    end if;
  end loop;

  if v_succeeded and (d.failures_in_a_row > 0 or d.breaker_opened_at is not null) then
    v_incident := end_incident('circuit_opened', d.id, 'circuit_closed', p_now);
    perform end_incident('attempts_exhausted', d.id, null, p_now);
  end if;
  if d.stalled_at is not null and (v_succeeded or v_skipped) and v_failures = 0
     and not coalesce(longest_wait_began(d.id) <= overdue_before(d, p_now), false)
  then
    update destinations set stalled_at = null where id = d.id;
    v_incident := end_incident('delivery_stalled', d.id, 'delivery_resumed', p_now) or v_incident;
  end if;

  if d.breaker_opened_at is not null and v_succeeded then
    perform close_breaker(d, p_now);
  elsif d.breaker_opened_at is not null and p_probe_failed then
    d.probe_wait_ms := least(d.probe_wait_ms * 2, (p_breaker ->> 'longestProbeMs')::integer);
    update destinations set probe_wait_ms = d.probe_wait_ms, probe_at = p_now + d.probe_wait_ms * interval '1 ms'
    where id = d.id;
  -- After an edit has closed the breaker, one failure under the new settings opens it again.
  elsif d.breaker_opened_at is null and v_failures >= (p_breaker ->> 'failures')::integer and v_failed_since_resume
        -- A client that pulls sets its own pace, and the drill shows the ordinary schedule.
        and d.kind <> 'pull' and (select built_in is distinct from 'drill' from apps where id = d.app_id) then
    d.probe_wait_ms := p_breaker ->> 'firstProbeMs';
    update destinations
    set breaker_opened_at = p_now, probe_wait_ms = d.probe_wait_ms, probe_at = p_now + d.probe_wait_ms * interval '1 ms'
    where id = d.id;
    v_incident := note_incident(
      'circuit_opened', d.id, d.tenant_id, d.app_id, (oldest_waiting_event(d.id)).received_at, '-infinity', p_now) or v_incident;
  end if;

  if v_exhausted <> '{}' then
    v_incident := note_incident(
      'attempts_exhausted', d.id, d.tenant_id, d.app_id,
      (select min(received_at) from events where id = any(v_exhausted)), p_now - interval '24 h', p_now) or v_incident;
    if v_failures = 0 then perform end_incident('attempts_exhausted', d.id, null, p_now); end if;
  end if;
  update destinations set slow = v_slow, failures_in_a_row = v_failures
  where id = d.id and (slow, failures_in_a_row) <> (v_slow, v_failures);
  return v_incident;
end $$;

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

-- Admits a person by an invitation. Returns 'accepted', or why not: 'unknown', 'used', 'expired', 'member' when they
-- are one already, or 'full' when they have p_max_accounts.
create or replace function accept_invitation(p_id uuid, p_user_id uuid, p_max_accounts integer, p_now timestamptz) returns text
language plpgsql as $$
declare
  v_tenant tenants;
  v_invitation invitations;
  v_now timestamptz;
begin
  perform from users where id = p_user_id for no key update;
  select * into v_tenant from tenants where id = (select tenant_id from invitations where id = p_id) for no key update;
  select * into v_invitation from invitations where id = p_id for update;
  v_now := coalesce(p_now, clock_timestamp());
  if not found or v_tenant.expires_at <= v_now then return 'unknown'; end if;
  if v_invitation.accepted then return 'used'; end if;
  if v_invitation.expires_at <= v_now then return 'expired'; end if;
  if exists (select from all_members() where tenant_id = v_tenant.id and user_id = p_user_id) then return 'member'; end if;
  if (select count(*) from all_members() m join tenants t on t.id = m.tenant_id
      where m.user_id = p_user_id and coalesce(t.expires_at > v_now, true)) >= p_max_accounts then
    return 'full';
  end if;

  update invitations set accepted = true, email = null where id = p_id;
  perform place_member(v_tenant.id, p_user_id, v_invitation.role, v_invitation.app_ids, v_now);
  return 'accepted';
end $$;

-- Everyone in every account. The planner inlines it, so a condition on either id uses an index.
create or replace function all_members()
returns table (tenant_id uuid, user_id uuid, role text, app_ids uuid[], joined_at timestamptz)
language sql stable as $$
  select tenant_id, user_id, 'owner', null::uuid[], claimed_at from memberships
  union all
  select tenant_id, user_id, role, app_ids, joined_at from members
$$;

-- Changes a member's rights, or with a null role removes them. The keys that they made go too, unless their scope is in
-- p_kept_scopes and their apps are among p_app_ids. Returns 'changed', 'unknown', 'last_owner', or 'not_owner' where
-- p_by_user_id has meanwhile lost the right to do this.
create or replace function change_member(
  p_tenant_id uuid, p_user_id uuid, p_role text, p_app_ids uuid[], p_kept_scopes text[], p_by_user_id uuid, p_now timestamptz)
returns text
language plpgsql as $$
declare
  v_now timestamptz;
  v_expires_at timestamptz;
  v_member record;
begin
  select expires_at into v_expires_at from tenants where id = p_tenant_id for no key update;
  v_now := coalesce(p_now, clock_timestamp());
  select * into v_member from all_members() where tenant_id = p_tenant_id and user_id = p_user_id;
  if not found or v_expires_at <= v_now then return 'unknown'; end if;
  if v_member.role = 'owner' and p_role is distinct from 'owner' and not exists (
    select from all_members() where tenant_id = p_tenant_id and user_id <> p_user_id and role = 'owner') then
    return 'last_owner';
  end if;
  if (p_role is not null or p_by_user_id <> p_user_id) and not is_still_owner(p_tenant_id, p_by_user_id) then
    return 'not_owner';
  end if;

  perform place_member(p_tenant_id, p_user_id, p_role, p_app_ids, v_member.joined_at);
  update api_keys set revoked_at = v_now
  where tenant_id = p_tenant_id and user_id = p_user_id and revoked_at is null
    and not (scope = any(p_kept_scopes) and (p_app_ids is null or coalesce(app_ids <@ p_app_ids, false)));
  if p_role is distinct from 'owner' then
    delete from invitations where tenant_id = p_tenant_id and user_id = p_user_id and not accepted;
  end if;
  return 'changed';
end $$;

-- Whether a person is an owner, and keeps them so until the statement ends. Null, for nobody, always is.
create or replace function is_still_owner(p_tenant_id uuid, p_user_id uuid) returns boolean
language plpgsql as $$
begin
  if p_user_id is null then return true; end if;
  perform from tenants where id = p_tenant_id for share;
  return exists (select from all_members() where tenant_id = p_tenant_id and user_id = p_user_id and role = 'owner');
end $$;

-- Sets a person's role in an account, or with a null role takes them out. The caller has locked the account, and
-- leaves it an owner if it had one. An account's first owner claims it.
create or replace function place_member(p_tenant_id uuid, p_user_id uuid, p_role text, p_app_ids uuid[], p_joined_at timestamptz)
returns void
language plpgsql as $$
begin
  delete from memberships where tenant_id = p_tenant_id and user_id = p_user_id;
  delete from members where tenant_id = p_tenant_id and user_id = p_user_id;
  if p_role is not null then
    insert into members (tenant_id, user_id, role, app_ids, joined_at) values (p_tenant_id, p_user_id, p_role, p_app_ids, p_joined_at);
  end if;
  if exists (select from memberships where tenant_id = p_tenant_id) then return; end if;

  with moved as (
    delete from members where tenant_id = p_tenant_id and user_id = (
      select user_id from members where tenant_id = p_tenant_id and role = 'owner' order by joined_at limit 1)
    returning user_id, joined_at)
  insert into memberships (tenant_id, user_id, claimed_at) select p_tenant_id, user_id, joined_at from moved;
  if found then update tenants set expires_at = null where id = p_tenant_id and expires_at is not null; end if;
end $$;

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

-- The event that has waited longest for a destination.
create or replace function oldest_waiting_event(p_destination_id uuid) returns events
language sql stable as $$
  select e from events e where id = (select event_of_delivery((
    select delivery_id from (
      (select delivery_id, seq from waiting
       where destination_id = p_destination_id and leased_until is null and not blocked order by seq limit 1)
      union all
      select delivery_id, seq from waiting
      where destination_id = p_destination_id and leased_until is not null and not withdrawn) heads
    order by seq limit 1)))
$$;

-- A delivery's attempts, whether they have rows or not.
create or replace function attempts_of(p_event_id uuid, p_delivery_id uuid)
returns table (delivery_id uuid, number integer, counted boolean, skipped boolean, started_at timestamptz,
               duration_ms integer, response_status smallint, sealed bytea)
language sql stable as $$
  select p_delivery_id, 1, true, false, attempt_started_at, attempt_duration_ms, attempt_response_status, sealed_attempt
  from events where id = p_event_id and sealed_attempt is not null
  union all
  select delivery_id, number, counted, skipped, started_at, duration_ms, response_status, sealed
  from attempts where delivery_id = p_delivery_id
  offset 0
$$;

-- The attempts at a destination that began in a range of time, whether they have rows or not.
create or replace function attempts_to(p_destination_id uuid, p_from timestamptz, p_to timestamptz)
returns table (started_at timestamptz, duration_ms integer, response_status smallint, skipped boolean)
language sql stable as $$
  select attempt_started_at, attempt_duration_ms, attempt_response_status, false from (
    select * from events
    where app_id = any(array[(select app_id from destinations where id = p_destination_id)]) and status = 'success'
      and id > id_boundary(greatest(p_from - interval '1 min', 'epoch')) and id < id_boundary(p_to)
    order by app_id, id offset 0) succeeded
  where only_destination_id = p_destination_id and attempt_started_at >= p_from and attempt_started_at < p_to
  union all
  select started_at, duration_ms, response_status, skipped from attempts
  where destination_id = p_destination_id and started_at >= p_from and started_at < p_to
$$;

-- An event's deliveries, whether they have rows or not. Read them through this, unless only a replay's are wanted.
create or replace function deliveries_of(p_event_id uuid)
returns table (id uuid, destination_id uuid, seq bigint, status text, skipped boolean, is_replay boolean, counts boolean,
               aside boolean, replay_id uuid)
language sql stable as $$
  select only_delivery_id(id), only_destination_id, 0::bigint, status, outcome is not distinct from 'skipped', false, true,
         false, null::uuid
  from events where id = p_event_id and only_destination_id is not null
  union all
  select id, destination_id, seq, status, skipped, is_replay, counts, aside, replay_id
  from deliveries where event_id = p_event_id
  offset 0
$$;

-- The id of a delivery's event. For an id that only_delivery_id could have made, that event need not exist.
create or replace function event_of_delivery(p_delivery_id uuid) returns uuid
language plpgsql stable
set enable_seqscan = off
as $$
begin
  if substr(p_delivery_id::text, 15, 1) = '8' then return overlay(p_delivery_id::text placing '7' from 15)::uuid; end if;
  return (select event_id from deliveries where id = p_delivery_id);
end $$;

-- Gives rows to the only delivery of each of these events, and to its attempt, so that they can be changed like any other.
-- The caller has locked the events.
create or replace function give_deliveries_rows(p_event_ids uuid[]) returns void
language plpgsql as $$
declare
  v_ids uuid[] := array(select id from events where id = any(p_event_ids) and only_destination_id is not null);
begin
  if v_ids = '{}' then return; end if;
  insert into deliveries (id, event_id, destination_id, seq, status, skipped, is_replay) overriding system value
  select d.id, e.id, d.destination_id, d.seq, d.status, d.skipped, false from unnest(v_ids) e (id), deliveries_of(e.id) d;
  insert into attempts (delivery_id, destination_id, number, counted, started_at, duration_ms, response_status, sealed)
  select only_delivery_id(id), only_destination_id, 1, true, attempt_started_at, attempt_duration_ms, attempt_response_status,
         sealed_attempt
  from events where id = any(v_ids) and sealed_attempt is not null;
  update events
  set only_destination_id = null, attempt_started_at = null, attempt_duration_ms = null, attempt_response_status = null,
      sealed_attempt = null
  where id = any(v_ids);
end $$;

-- Most events have one delivery, which then needs no row: it has its event's status, and its event's id with 8 as the version.
create or replace function only_delivery_id(p_event_id uuid) returns uuid
language sql immutable as $$
  select overlay(p_event_id::text placing '8' from 15)::uuid
$$;

-- What `success` stands for in an event whose deliveries that count have all succeeded. Null if it was delivered.
create or replace function outcome_of(p_has_deliveries boolean, p_pull_failed boolean, p_filtered_ids uuid[]) returns text
language sql immutable as $$
  select case when p_pull_failed then 'pull_failed' when p_has_deliveries then null
              when p_filtered_ids is not null then 'filtered' else 'stored' end
$$;

-- For a host that is woken by messages: which of these destinations need a message, and after how long.
--
-- Work that could be claimed now gets one at once. Later work gets a delayed one, unless an earlier one is already on
-- its way, so messages never circle while work waits.
--
-- The end of a lease needs no message: its holder settles it, or crashes and has its own message come back. The
-- destinations of messages that have come back are in p_watch_leases.
create or replace function plan_wake_ups(
  p_destination_ids uuid[], p_watch_leases uuid[], p_max_leased integer, p_max_delay_ms integer, p_now timestamptz,
  p_kinds text[] default '{http}', p_known_needs text[] default '{}')
returns table (destination_id uuid, delay_ms integer, slow boolean)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_now timestamptz;
  v_destination destinations;
  v_at timestamptz;
begin
  perform from destinations where id = any(p_destination_ids) order by id for no key update;
  v_now := coalesce(p_now, clock_timestamp());

  for v_destination in
    select * from destinations d
    where id = any(p_destination_ids) and kind = any(p_kinds) and needs <@ p_known_needs
      and (select coalesce(expires_at > v_now, true) from tenants where id = d.tenant_id)
  loop
    v_at := next_work(v_destination, p_max_leased, v_destination.id = any(p_watch_leases), v_now);
    continue when v_at is null;
    if v_at <= v_now then
      return query select v_destination.id, 0, v_destination.slow;
      continue;
    end if;

    v_at := least(v_at, v_now + p_max_delay_ms * interval '1 ms');
    continue when v_destination.next_wake_at > v_now and v_destination.next_wake_at <= v_at;

    update destinations set next_wake_at = v_at where id = v_destination.id;
    return query select v_destination.id, ceil(extract(epoch from v_at - v_now) * 1000)::integer, v_destination.slow;
  end loop;
end $$;

-- The release before has this function pick a replay's events. It leaves alone a replay that a later release started,
-- whose selection it cannot read.
create or replace function advance_replay(p_id uuid, p_window integer, p_max_scanned integer, p_routing jsonb, p_quotas jsonb, p_now timestamptz)
returns table (destination_ids uuid[], more boolean, replayed_app_id uuid, unrouted_ids uuid[])
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_step record;
  r replays;
  v_scanned uuid[];
  v_ids uuid[];
  v_scanned_to uuid;
begin
  if (select sealed_input is not null from jobs where id = p_id) then return; end if;
  select * into v_step from advance_replay(p_id, p_window, null::jsonb, p_quotas, p_now);
  if not found then return; end if;
  select * into r from replays where id = p_id;
  if v_step.room <= 0 then
    return query select '{}'::uuid[], false, r.app_id, '{}'::uuid[];
    return;
  end if;

  v_scanned := oldest_events(r.app_id, null, r.cursor, r.end_id, p_max_scanned);
  v_ids := array(
    select id from events
    where id = any(v_scanned) and (r.event_type is null or event_type = r.event_type)
      and shown_status(status, id, app_id, (select apps_held(r.tenant_id, false)), (select apps_held(r.tenant_id, true)))
          = any(r.statuses)
    order by id limit v_step.room);
  v_scanned_to := coalesce(v_ids[v_step.room], v_scanned[p_max_scanned]);

  if v_ids = '{}' or routing_is_current(r.app_id, null) then
    p_routing := null;
  elsif not routing_is_current(r.app_id, p_routing) or not p_routing -> 'events' ? v_ids[1]::text then
    return query select '{}'::uuid[], false, r.app_id, v_ids;
    return;
  elsif not p_routing -> 'events' ?& v_ids::text[] then
    v_ids := v_ids[1:(select min(place) - 1 from unnest(v_ids) with ordinality picked (id, place)
                      where not p_routing -> 'events' ? id::text)];
    v_scanned_to := v_ids[cardinality(v_ids)];
  end if;

  return query
  select step.destination_ids, step.room > 0, r.app_id, '{}'::uuid[]
  from advance_replay(
    p_id, p_window, jsonb_build_object('afterId', r.cursor, 'ids', v_ids, 'scannedTo', v_scanned_to, 'routing', p_routing),
    p_quotas, p_now) step;
end $$;

-- The claim of the release before, which can serve only these two kinds of destination, and knows no block or only delivery.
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
language sql as $$
  select delivery_id, event_id, destination_id, app_id, tenant_id, fence, attempt_number, attempts_spent, counted,
         abandoned, is_replay, replay_id, received_at, signature_valid, event_source, app_source, plan, timeout_s,
         max_concurrency, body_bytes, leaves_nothing,
         case when signature_valid then first_value(sealed_app) over own end,
         first_value(sealed_destination) over own, sealed_payload
  from claim(p_destination_ids, p_slots, p_bytes, jsonb_build_object(
    'kinds', array[case when p_pull then 'pull' else 'http' end], 'maxRows', p_max_rows, 'maxBytes', p_max_bytes,
    'maxLeased', p_max_leased, 'skipSlow', p_skip_slow, 'skipTenantIds', p_skip_tenant_ids,
    'leaseGraceMs', p_lease_grace_ms, 'freeCrashes', p_free_crashes, 'skipNewFormats', true), p_now) with ordinality
  window own as (partition by destination_id order by ordinality)
  order by ordinality
$$;

-- The release before erases one event at a time.
create or replace function delete_event(p_event_id uuid, p_now timestamptz) returns uuid[]
language sql as $$
  select destination_ids from delete_events((select app_id from events where id = p_event_id), array[p_event_id], p_now)
$$;

-- The release before calls resume_pull by this name.
create or replace function greet_puller(p_destination_id uuid, p_resume boolean, p_now timestamptz) returns void
language sql as $$ select resume_pull(p_destination_id, p_resume, p_now) $$;

-- The release before also erases deleted apps through this, and knows nothing of their jobs. So it takes their steps too.
create or replace function prune_app(p_quotas jsonb, p_batch integer, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_app_id uuid := (select id from jobs where due_at is not null and type = 'delete_app' order by due_at limit 1);
begin
  if v_app_id is null then return prune_next_app(p_quotas, p_batch, p_now); end if;
  if erase_deleted_app(v_app_id, p_batch) = 0 then
    update jobs set status = 'done', due_at = null where id = v_app_id;
  end if;
  return true;
end $$;

-- The release before fails a deleted destination's backlog with this. It passes null to look for an unfinished one,
-- which now has a job. Returns whether there may be more to do.
create or replace function retire_destination(p_destination_id uuid, p_batch integer, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_id uuid := coalesce(p_destination_id, (
    select id from jobs where due_at is not null and type = 'delete_destination' order by due_at limit 1));
begin
  if v_id is null then return false; end if;
  if (select more from fail_deleted_backlog(v_id, p_batch, p_now)) then return true; end if;
  update jobs set status = 'done', due_at = null where id = v_id;
  return p_destination_id is null;
end $$;

-- Visits the app whose turn it is: erases up to p_batch events that are past their retention, and keeps up its counts.
-- p_quotas gives each plan's retentionDays. Returns false if no app's turn has come.
create or replace function prune_next_app(p_quotas jsonb, p_batch integer, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_app apps;
  v_kept_for interval;
  v_kept_from_id uuid;
  v_pull_ids uuid[];
  v_month_id uuid := new_id(utc_month(v_now - interval '168 h')::timestamp at time zone 'UTC');
  v_old_ids uuid[];
  v_ids uuid[];
  v_pruned_to_id uuid;
  v_more_to_count boolean;
begin
  select * into v_app from apps where next_prune_at <= v_now and deleted_at is null order by next_prune_at limit 1;
  if not found then return false; end if;
  select * into v_app from apps where id = v_app.id and deleted_at is null for no key update;
  if not found then return true; end if;

  select least(v_app.retention_days, (p_quotas -> plan ->> 'retentionDays')::integer) * interval '24 h' into v_kept_for
  from tenants where id = v_app.tenant_id;
  v_pull_ids := array(
    select id from destinations where app_id = v_app.id and kind = 'pull' and deleted_at is null order by id for no key update);
  -- An event ends after it arrives, so only ids older than the period need looking at.
  v_kept_from_id := new_id(v_now - v_kept_for + interval '1 ms');
  -- Old events that are kept, as after a replay, are passed once in each pass and not in each step.
  v_old_ids := array(
    select id from events
    where app_id = any(array[v_app.id]) and id > coalesce(v_app.pruned_to_id, id_boundary('epoch')) and id < v_kept_from_id
    order by app_id, id limit p_batch);
  v_pruned_to_id := v_old_ids[p_batch];
  v_ids := array(
    select id from events where id = any(v_old_ids) and finished_at <= v_now - v_kept_for
    order by id for update skip locked);
  -- A delivery that is ignored for status may still be waiting, and holding its order key.
  if v_pull_ids <> '{}' and v_ids <> '{}' then
    perform withdraw(array(select id from deliveries where event_id = any(v_ids) and status in ('queued', 'retrying')), v_now);
    perform bring_forward(v_pull_ids, v_now);
  end if;
  -- Events over the quota wait until 7 days into the next month, when there is room to replay them.
  v_ids := v_ids || array(
    select id from events
    where tenant_id = v_app.tenant_id and status = 'quota_exceeded' and app_id = v_app.id
      and id < v_month_id
      and utc_month(received_at) < utc_month(v_now - interval '168 h')
    order by id limit p_batch - cardinality(v_ids) for update skip locked);
  perform erase_events(v_ids);
  delete from replays where id = any(array(
    select id from replays where app_id = v_app.id and status <> 'running' and created_at <= v_now - v_kept_for
    limit p_batch for update skip locked));

  v_more_to_count := count_history(v_app, 20 * p_batch, v_now);
  delete from attempt_counts
  where destination_id = any(array(select id from destinations where app_id = v_app.id))
    and hour < v_now - v_kept_for - interval '1 h';

  -- As long as APP_HISTORY_MS in the core.
  delete from app_versions where app_id = v_app.id and replaced_at < v_now - interval '168 h';

  -- Back when its oldest event could expire; within the hour in any case, as its plan may change.
  update apps
  set pruned_to_id = v_pruned_to_id,
      next_prune_at = case when cardinality(v_ids) = p_batch or v_pruned_to_id is not null or v_more_to_count then v_now
                      else greatest(
    v_now + interval '1 min',
    least(v_now + interval '1 h',
          (select received_at + v_kept_for from events where app_id = v_app.id order by id limit 1))) end
  where id = v_app.id;
  return true;
end $$;

-- Deletes the people whose last account was deleted, once they are signed in nowhere. Until then they may join or claim
-- another, and stay. Returns whether it found anything to do.
create or replace function prune_people(p_batch integer, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_ids uuid[];
begin
  v_ids := array(
    select id from users u
    where lost_account and not exists (select from sessions where user_id = u.id and expires_at > v_now)
    limit p_batch for update skip locked);
  delete from users u
  where id = any(v_ids) and not exists (select from all_members() where user_id = u.id)
    and not exists (select from sessions where user_id = u.id and expires_at > v_now);
  update users u set lost_account = false where id = any(v_ids) and exists (select from all_members() where user_id = u.id);
  return cardinality(v_ids) > 0;
end $$;

-- One step of removing expired accounts: it deletes one's apps or, once their jobs have erased them, the account itself.
-- It also drops old rate limits, idempotency keys, invitations and jobs. Returns whether it found anything to do.
create or replace function prune_tenants(p_batch integer, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_id uuid;
  v_found boolean := false;
begin
  delete from rate_limits where key_hash = any(array(
    select key_hash from rate_limits where resets_at <= v_now limit p_batch for update skip locked));
  v_found := found;
  delete from idempotency_keys where key_hash = any(array(
    select key_hash from idempotency_keys where created_at <= v_now - interval '24 h' limit p_batch for update skip locked));
  v_found := v_found or found;
  delete from invitations where id = any(array(
    select id from invitations where expires_at <= v_now - interval '168 h' limit p_batch for update skip locked));
  v_found := v_found or found;
  delete from jobs where id = any(array(
    select id from jobs where due_at is null and created_at <= v_now - interval '168 h' limit p_batch for update skip locked));
  v_found := v_found or found;

  select id into v_id from tenants t
  where expires_at <= v_now
    and coalesce((select bool_or(deleted_at is null) from apps where tenant_id = t.id), true)
  order by expires_at limit 1 for update skip locked;
  if v_id is null then return v_found; end if;

  perform delete_app(id, v_now)
  from (select id from apps where tenant_id = v_id and deleted_at is null order by id limit p_batch) live;
  if not found then
    -- Users are locked before tenants everywhere else, so this may not wait for one. The next sweep tries again.
    begin
      perform from users where id in (select user_id from all_members() where tenant_id = v_id) for no key update nowait;
    exception when lock_not_available then
      return v_found;
    end;
    update users set lost_account = true where id = any(array(select user_id from all_members() where tenant_id = v_id));
    delete from tenants where id = v_id and not exists (select from apps where tenant_id = v_id);
    if found then
      delete from usage where tenant_id = v_id;
      delete from incidents where tenant_id = v_id;
      delete from jobs where tenant_id = v_id;
      delete from audit_chains where tenant_id = v_id;
      delete from audit_entries where tenant_id = v_id;
    end if;
  end if;
  return true;
end $$;

-- Gives each event the worst status among its deliveries that count. The caller has locked the events.
create or replace function refresh_events(p_event_ids uuid[], p_now timestamptz) returns void
language plpgsql as $$
begin
  update events e
  set (status, finished_at, outcome) = (
    select case when bool_or(d.status = 'failed' and not d.aside) then 'failed'
                when bool_or(d.status = 'retrying' and not d.aside) then 'retrying'
                when bool_or(d.status = 'queued' and not d.aside) then 'queued'
                else 'success' end,
           case when bool_or(d.status in ('queued', 'retrying') and not d.aside) then null
                else coalesce(e.finished_at, p_now) end,
           case when bool_and(d.status = 'success' or d.aside) is not false then coalesce(
             outcome_of(bool_or(d.status = 'success'), bool_or(d.status in ('failed', 'retrying')), e.filtered_ids),
             case when bool_and(d.skipped) filter (where d.status = 'success') then 'skipped' end) end
    from deliveries d where d.event_id = e.id and d.counts)
  where e.id = any(p_event_ids) and e.only_destination_id is null;
end $$;

-- Accepts an event that was kept as rejected, under its old id, and answers as accept does. One that
-- turns out to be a duplicate is dropped, as it would have been on arrival. One that is refused stays.
-- For a request that is split, p_events holds its items, the first under the old id. The one answer is then a refusal
-- if any item has one, and otherwise that of a new item if there is one.
create or replace function release_rejected(
  p_events jsonb, p_sealed bytea, p_quotas jsonb, p_now timestamptz, p_search_keys jsonb default null)
returns table (event_id uuid, stored_id uuid, refusal text)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_event incoming_event := jsonb_populate_record(null::incoming_event, p_events -> 0);
begin
  perform from apps where id = v_event.app_id for key share;
  perform from destinations
  where id = any(array(select distinct unnest(destination_ids) from jsonb_populate_recordset(null::incoming_event, p_events)))
  order by id for no key update;
  perform from events where id = v_event.id and status = 'rejected' for update;
  if not found then return; end if;

  begin
    perform erase_events(array[v_event.id]);
    select a.event_id, a.stored_id, a.refusal into event_id, stored_id, refusal
    from accept(p_events, p_sealed, p_quotas, p_now, 0, null, p_search_keys) a
    order by a.refusal is null, a.stored_id <> a.event_id, a.event_id limit 1;
    if refusal is not null then raise sqlstate 'UNDO1'; end if;
  exception when sqlstate 'UNDO1' then
    null;
  end;
  return next;
end $$;

-- Deletes rows from the schedule, and lets the next delivery of each order key go.
create or replace function remove_waiting(p_delivery_ids uuid[]) returns void
language plpgsql as $$
declare
  v_destination_ids uuid[];
  v_order_hashes bytea[];
begin
  with removed as (delete from waiting where delivery_id = any(p_delivery_ids) returning destination_id, order_hash)
  select array_agg(destination_id), array_agg(order_hash) into v_destination_ids, v_order_hashes
  from removed where order_hash is not null;
  if v_order_hashes is not null then perform unblock_heads(v_destination_ids, v_order_hashes); end if;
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

    if v_event.only_destination_id is not null then perform give_deliveries_rows(array[v_event.id]); end if;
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
    perform unblock_heads(array_agg(target), array_agg((v_taken_by ->> target::text)::bytea)) from unnest(v_targets) target
    where v_taken_by ->> target::text is not null having count(*) > 0;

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

-- Runs before each claim for a pull destination's client. It notes that the client is there, because fail_held
-- takes an old next_due_at to mean that it has gone.
--
-- With p_restarted, the client has lost what it had leased. Those leases end now, without counting as crashes, and
-- each delivery that is waiting for a retry gets one early try.
create or replace function resume_pull(p_destination_id uuid, p_restarted boolean, p_now timestamptz) returns void
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
begin
  update destinations set next_due_at = v_now, recoveries = recoveries + p_restarted::integer
  where id = p_destination_id and kind = 'pull' and deleted_at is null and (p_restarted or next_due_at < v_now - interval '1 h');
  if found and p_restarted then
    update waiting set leased_until = v_now, crashes = 0 where destination_id = p_destination_id and leased_until is not null;
  end if;
end $$;

-- Ends a destination's waits at its owner's wish. An open breaker is probed, and otherwise each retry gets an early try.
-- Neither spends an attempt.
create or replace function retry_now(p_destination_id uuid, p_now timestamptz) returns void
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
begin
  update destinations
  set probe_at = case when breaker_opened_at is not null then v_now end,
      recoveries = recoveries + (breaker_opened_at is null)::integer,
      next_due_at = least(next_due_at, v_now)
  where id = p_destination_id and deleted_at is null;
end $$;

-- Undoes leases that accept granted and that found no free slot, so that they do not count as crashes.
create or replace function return_leases(p_destination_id uuid, p_delivery_ids uuid[], p_now timestamptz) returns void
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  perform from destinations where id = p_destination_id for no key update;
  perform remove_waiting(array(select delivery_id from waiting where delivery_id = any(p_delivery_ids) and fence = 1 and withdrawn));
  update waiting set leased_until = null where delivery_id = any(p_delivery_ids) and fence = 1;
  perform bring_forward(array[p_destination_id], coalesce(p_now, clock_timestamp()));
end $$;

-- Undoes the leases of statements whose answers never reached their caller, which knows them only by their tokens.
-- Otherwise each of those deliveries would wait for its lease to end, a minute or more.
create or replace function return_lost_leases(p_destination_ids uuid[], p_tokens integer[], p_now timestamptz) returns void
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_ids uuid[];
begin
  perform from destinations where id = any(p_destination_ids) order by id for no key update;
  v_ids := array(
    select delivery_id from waiting
    where destination_id = any(p_destination_ids) and leased_until is not null and lease_token = any(p_tokens));
  if v_ids = '{}' then return; end if;

  perform remove_waiting(array(select delivery_id from waiting where delivery_id = any(v_ids) and withdrawn));
  update waiting set leased_until = null where delivery_id = any(v_ids);
  perform bring_forward(p_destination_ids, coalesce(p_now, clock_timestamp()));
end $$;

-- Creates an app, or replaces one and its list of destinations, all or nothing. p_app.version is the
-- version that the caller read, or 0 for a new app, whose slug gets a number if it is taken,
-- unless p_app.is_slug_fixed.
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
  v_new_scripts uuid[] := array(
    select (item ->> 'id')::uuid from jsonb_array_elements(p_destinations) item where item -> 'script_changed' = 'true');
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
    if p_app -> 'is_slug_fixed' = 'true' and exists (select from app_slugs where tenant_id = v_app.tenant_id and slug = v_slug) then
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

  -- Each retry gets an early try with a new script. So does an attempt that is running the old one, if that fails.
  if v_new_scripts <> '{}' then
    update destinations set recoveries = recoveries + 1 where id = any(v_new_scripts);
    update waiting set early_after = -1 where destination_id = any(v_new_scripts) and leased_until is not null;
  end if;

  -- A destination that the owner has just changed may well work now.
  perform close_breaker(d, v_now) from destinations d where id = any(v_changed) and breaker_opened_at is not null;
  if v_app.version > 0 then perform bring_forward(v_changed, v_now); end if;
  return 'saved';
end $$;

-- The events that wait for those of an app's destinations whose breaker is closed. Null if they are too many to list.
create or replace function events_waiting_unheld(p_app_id uuid) returns uuid[]
language plpgsql stable as $$
declare
  v_ids uuid[] := array(select id from destinations where app_id = p_app_id and breaker_opened_at is null);
begin
  if (select sum(backlog_of(id)) from unnest(v_ids) id) > 2000 then return null; end if;
  return array(
    select event_of_delivery(delivery_id) from (
      select delivery_id from waiting where destination_id = any(v_ids) and leased_until is null and not blocked
      union all
      select delivery_id from waiting where destination_id = any(v_ids) and leased_until is not null
      union all
      select delivery_id from waiting where destination_id = any(v_ids) and order_hash is not null and blocked) waits);
end $$;

-- Whether a queued event is more than a moment from its first attempt.
create or replace function is_held_up(p_event_id uuid, p_now timestamptz) returns boolean
language plpgsql stable as $$
begin
  return exists (
    select from deliveries_of(p_event_id)
    where status = 'queued' and not aside
      and (waiting_for(id, p_now) ->> 'reason' <> 'in_line'
           or time_of_id(id) < coalesce(p_now, clock_timestamp()) - interval '1 min'));
end $$;

-- The account's apps that are not deleted: all of them, or the one named.
create or replace function live_app_ids(p_tenant_id uuid, p_app_id uuid) returns uuid[]
language plpgsql stable as $$
begin
  return array(
    select id from (
      select id, tenant_id, deleted_at from apps where id = p_app_id
      union all
      select id, tenant_id, deleted_at from apps where tenant_id = p_tenant_id and p_app_id is null offset 0) chosen
    where tenant_id = p_tenant_id and deleted_at is null);
end $$;

-- The ids of an account's newest events between two ids, both excluded. Null for p_app_id, p_statuses or p_event_type
-- is any. The statuses are as users see them.
--
-- An index holds the events of one app and one stored status in id order, so this reads the head of each such run,
-- and seldom an event that does not match. Each query names its index by ordering on that index's first column, which
-- `= any` keeps the planner from dropping. Left to itself, it would walk all events whenever it took a filter for common.
create or replace function newest_events(
  p_tenant_id uuid, p_app_id uuid, p_statuses text[], p_event_type text, p_after uuid, p_before uuid, p_limit integer)
returns uuid[]
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set enable_incremental_sort = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_after uuid := coalesce(p_after, '00000000-0000-0000-0000-000000000000');
  v_before uuid := coalesce(p_before, 'ffffffff-ffff-ffff-ffff-ffffffffffff');
  v_app_ids uuid[];
  v_held uuid[];
  v_wholly_held uuid[];
  v_status text;
  v_app_id uuid;
  v_unheld_ids uuid[];
  v_oldest_ids uuid[];
  v_run uuid[];
  v_ids uuid[] := '{}';
begin
  if p_app_id is null and p_statuses is null and p_event_type is null then
    return array(
      select id from events e
      where tenant_id = any(array[p_tenant_id]) and id > v_after and id < v_before
        and (select deleted_at is null from apps where id = e.app_id)
      order by tenant_id desc, id desc limit p_limit);
  end if;

  if p_statuses is null and p_event_type is not null then
    foreach v_app_id in array live_app_ids(p_tenant_id, p_app_id) loop
      v_run := array(
        select id from events
        where type_in_app(event_type, app_id) = any(array[type_in_app(p_event_type, v_app_id)])
          and id > v_after and id < v_before and event_type = p_event_type and app_id = v_app_id
        order by type_in_app(event_type, app_id) desc, id desc limit p_limit);
      continue when v_run = '{}';
      v_ids := array(select id from unnest(v_ids || v_run) id order by id desc limit p_limit);
      v_after := coalesce(v_ids[p_limit], v_after);
    end loop;
    return v_ids;
  end if;

  v_held := apps_held(p_tenant_id, false);
  v_wholly_held := apps_held(p_tenant_id, true);

  -- Once the page is full, only newer ids are read. Queued comes last, as every delivered event leaves a dead entry there.
  foreach v_status in array array['success', 'failed', 'rejected', 'quota_exceeded', 'retrying', 'queued'] loop
    continue when not (p_statuses && array[v_status, case when v_status in ('queued', 'retrying') then 'circuit_open' end]);
    -- These have an index for the whole account, so its apps need not be visited one by one.
    if p_app_id is null and p_event_type is null and v_status in ('failed', 'rejected', 'quota_exceeded') then
      v_run := array(
        select id from events e
        where tenant_id = any(array[p_tenant_id]) and status = v_status and status not in ('queued', 'success')
          and id > v_after and id < v_before and (select deleted_at is null from apps where id = e.app_id)
        order by tenant_id desc, status desc, id desc limit p_limit);
      v_ids := array(select id from unnest(v_ids || v_run) id order by id desc limit p_limit);
      v_after := coalesce(v_ids[p_limit], v_after);
      continue;
    end if;

    v_app_ids := coalesce(v_app_ids, live_app_ids(p_tenant_id, p_app_id));
    foreach v_app_id in array v_app_ids loop
      continue when not case when v_status in ('queued', 'retrying') and v_app_id = any(v_held)
                             then 'circuit_open' = any(p_statuses) or (v_status = any(p_statuses) and v_app_id <> all(v_wholly_held))
                             else v_status = any(p_statuses) end;
      -- Beside an open breaker nearly every waiting event is held, so the few others are found from the other side.
      v_unheld_ids := case when v_status in ('queued', 'retrying') and v_app_id = any(v_held) and 'circuit_open' <> all(p_statuses)
                           then events_waiting_unheld(v_app_id) end;
      if v_unheld_ids is not null then
        v_run := array(
          select id from (select * from events where id = any(v_unheld_ids) offset 0) unheld
          where status = v_status and id > v_after and id < v_before and not has_held_delivery(id)
            and (p_event_type is null or event_type = p_event_type));
      elsif p_event_type is null and v_status = 'success' then
        v_run := array(
          select id from events where status = 'success' and app_id = any(array[v_app_id]) and id > v_after and id < v_before
          order by app_id desc, id desc limit p_limit);
      elsif p_event_type is null then
        v_run := array(
          select id from events
          where status = any(array[v_status]) and status <> 'success' and app_id = v_app_id and id > v_after and id < v_before
            and (p_statuses is null or shown_status(status, id, app_id, v_held, v_wholly_held) = any(p_statuses))
          order by status desc, id desc limit p_limit);
      elsif v_status not in ('queued', 'success') then
        v_run := array(
          select id from events
          where type_in_app(event_type, app_id) = any(array[type_in_app(p_event_type, v_app_id)])
            and status = v_status and status not in ('queued', 'success') and id > v_after and id < v_before
            and event_type = p_event_type and app_id = v_app_id
            and shown_status(status, id, app_id, v_held, v_wholly_held) = any(p_statuses)
          order by type_in_app(event_type, app_id) desc, id desc limit p_limit);
      else
        -- These two share an index, which spares every event a second entry. Where few have the status, those are read instead.
        v_oldest_ids := oldest_events(v_app_id, array[v_status], v_after, v_before, 200);
        if cardinality(v_oldest_ids) < 200 then
          v_run := array(
            select id from (select * from events where id = any(v_oldest_ids) offset 0) few
            where event_type = p_event_type and shown_status(status, id, app_id, v_held, v_wholly_held) = any(p_statuses));
        else
          v_run := array(
            select id from events
            where type_in_app(event_type, app_id) = any(array[type_in_app(p_event_type, v_app_id)])
              and id >= v_oldest_ids[1] and id < v_before and event_type = p_event_type and app_id = v_app_id and status = v_status
              and shown_status(status, id, app_id, v_held, v_wholly_held) = any(p_statuses)
            order by type_in_app(event_type, app_id) desc, id desc limit p_limit);
        end if;
      end if;
      continue when v_run = '{}';
      v_ids := array(select id from unnest(v_ids || v_run) id order by id desc limit p_limit);
      v_after := coalesce(v_ids[p_limit], v_after);
    end loop;
  end loop;
  return v_ids;
end $$;

-- The ids of an app's oldest events between two ids, both excluded. The statuses are as stored, and null is any.
-- Each query names its index as those of newest_events do.
create or replace function oldest_events(p_app_id uuid, p_statuses text[], p_after uuid, p_before uuid, p_limit integer)
returns uuid[]
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set enable_incremental_sort = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_after uuid := coalesce(p_after, '00000000-0000-0000-0000-000000000000');
  v_before uuid := coalesce(p_before, 'ffffffff-ffff-ffff-ffff-ffffffffffff');
  v_status text;
  v_run uuid[];
  v_ids uuid[] := '{}';
begin
  if p_statuses is null then
    return array(
      select id from events where app_id = any(array[p_app_id]) and id > v_after and id < v_before
      order by app_id, id limit p_limit);
  end if;
  foreach v_status in array p_statuses loop
    if v_status = 'success' then
      v_run := array(
        select id from events where status = 'success' and app_id = any(array[p_app_id]) and id > v_after and id < v_before
        order by app_id, id limit p_limit);
    else
      v_run := array(
        select id from events
        where status = any(array[v_status]) and status <> 'success' and app_id = p_app_id and id > v_after and id < v_before
        order by status, id limit p_limit);
    end if;
    v_ids := array(select id from unnest(v_ids || v_run) id order by id limit p_limit);
    v_before := coalesce(v_ids[p_limit], v_before);
  end loop;
  return v_ids;
end $$;

-- Replaces the search keys of stored events, for the job that is indexing their app. p_is_last marks the app as ready.
-- Returns false, having changed nothing, if the keys have been changed again and another job has taken over.
create or replace function reindex_events(p_app_id uuid, p_job_id uuid, p_hashes jsonb, p_is_last boolean) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_ids uuid[];
begin
  perform from apps where id = p_app_id and indexing_job_id = p_job_id for no key update;
  if not found then return false; end if;
  -- The lock keeps an erasure from leaving a hash behind.
  v_ids := array(
    select id from events where id = any(array(select jsonb_object_keys(p_hashes)::uuid)) order by id for key share);
  delete from search_keys where event_id = any(v_ids);
  perform store_search_keys(v_ids, p_hashes);
  if p_is_last then update apps set indexing_job_id = null where id = p_app_id; end if;
  return true;
end $$;

-- p_hashes gives a list of hashes for each event id. Only those of p_event_ids are stored.
create or replace function store_search_keys(p_event_ids uuid[], p_hashes jsonb) returns void
language plpgsql as $$
begin
  insert into search_keys (value_hash, event_id)
  select hash::uuid, id from unnest(p_event_ids) id, jsonb_array_elements_text(p_hashes -> id::text) hash
  on conflict do nothing;
end $$;

-- The first column of the indexes by type. It must stay equal to TYPE_IN_APP in src/schema/events.ts.
create or replace function type_in_app(p_event_type text, p_app_id uuid) returns bigint
language sql immutable as $$
  select hashtextextended(p_event_type, uuid_hash_extended(p_app_id, 0))
$$;

-- Records a batch of attempts, ends or reschedules each delivery, and updates its event and its destination's breaker.
-- Each claim raises a delivery's fence, and a result with an old fence changes nothing. So repeating a call is harmless.
--
-- For each destination it answers whether there is work now, whether none is to come, and whether an incident started.
-- Without p_tells_idle it leaves out those for which these results change nothing.
create or replace function settle(p_results jsonb, p_sealed bytea, p_breaker jsonb, p_now timestamptz, p_tells_idle boolean default true)
returns table (destination_id uuid, has_work boolean, is_idle boolean, has_incident boolean)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_batch attempt_result[] := array(select r from jsonb_populate_recordset(null::attempt_result, p_results) r);
  v_sparing_ids uuid[] := '{}';
  -- See Unsent, in src/statements/settle.ts.
  v_skipped uuid[] := '{}';
  v_postponed uuid[] := '{}';
  v_current attempt_result[];
  v_withdrawn uuid[];
  v_failed_probes uuid[];
  v_live attempt_result[];
  v_destination_ids uuid[];
  v_troubled_ids uuid[];
  v_changed attempt_result[];
  v_changed_event_ids uuid[];
  v_with_attempt uuid[];
  v_ordered_ids uuid[];
  v_only_deliveries integer;
  v_destination destinations;
  v_next timestamptz;
begin
  if p_results @? '$[*].spares_breaker' or p_results @? '$[*].unsent' then
    select coalesce(array_agg(delivery_id) filter (where spares_breaker), '{}'),
           coalesce(array_agg(delivery_id) filter (where unsent = 'skipped'), '{}'),
           coalesce(array_agg(delivery_id) filter (where unsent = 'postponed'), '{}')
    into v_sparing_ids, v_skipped, v_postponed
    from jsonb_to_recordset(p_results) r (delivery_id uuid, spares_breaker boolean, unsent text);
  end if;

  perform from destinations where id = any(array(select destination_id from unnest(v_batch)))
  order by id for no key update;
  perform from events where id = any(array(select event_id from unnest(v_batch))) order by id for no key update;

  -- Current results still hold their lease. Live ones are those whose delivery has not been withdrawn meanwhile.
  select array_agg(r), coalesce(array_agg(r.delivery_id) filter (where w.withdrawn), '{}'),
         array_agg(r.destination_id) filter (where w.attempt_kind = 'probe' and not r.succeeded and r.delivery_id <> all(v_postponed)),
         array_agg(r) filter (where not w.withdrawn and r.delivery_id <> all(v_postponed)),
         array_agg(r.destination_id) filter (where not r.succeeded or r.slow),
         array_agg(r.destination_id) filter (where w.order_hash is not null), array_agg(distinct r.destination_id)
  into v_current, v_withdrawn, v_failed_probes, v_live, v_troubled_ids, v_ordered_ids, v_destination_ids
  from unnest(v_batch) r
  cross join lateral (select * from waiting where delivery_id = r.delivery_id offset 0) w
  where w.fence = r.fence and w.leased_until is not null;

  select array_agg(r), array_agg(event_id) into v_changed, v_changed_event_ids from unnest(v_live) r where succeeded or counted;

  -- An only delivery is changed in its event's row, which also takes an ordinary first attempt. See attempts_to for the minute.
  with changed as (
    update events e
    set (status, finished_at, outcome, attempt_started_at, attempt_duration_ms, attempt_response_status, sealed_attempt) = (
      select status_after(r), case when status_after(r) <> 'retrying' then v_now end,
             case when (r).delivery_id = any(v_skipped) then 'skipped' end,
             case when fits then (r).started_at end, case when fits then (r).duration_ms end,
             case when fits then (r).response_status end,
             case when fits then substr(p_sealed, (r).sealed_offset + 1, (r).sealed_length) end
      from (select r, (r).succeeded and (r).number = 1 and (r).counted and (r).sealed_length <= 300
                        and (r).delivery_id <> all(v_skipped) and (r).started_at >= e.received_at
                        and (r).started_at < e.received_at + interval '1 min' as fits
            from (select v_changed[array_position(v_changed_event_ids, e.id)] as r offset 0) found offset 0) judged)
    where id = any(v_changed_event_ids) and only_destination_id is not null
    returning id, sealed_attempt is not null as has_attempt)
  select count(*), coalesce(array_agg(id) filter (where has_attempt), '{}') into v_only_deliveries, v_with_attempt from changed;

  if v_only_deliveries < cardinality(v_changed) then
    update deliveries d
    set skipped = d.id = any(v_skipped), status = (select status_after(r) from unnest(v_changed) r where r.delivery_id = d.id)
    where d.id = any(array(select delivery_id from unnest(v_changed)));
    perform refresh_events(v_changed_event_ids, v_now);
  end if;

  -- A withdrawn delivery still shows its attempt, unless its event has been erased.
  if cardinality(v_with_attempt) < cardinality(v_current) then
    insert into attempts (delivery_id, destination_id, number, counted, started_at, duration_ms, response_status, skipped, sealed)
    select delivery_id, destination_id, number, counted, started_at, duration_ms, response_status,
           delivery_id = any(v_skipped), substr(p_sealed, sealed_offset + 1, sealed_length)
    from unnest(v_current) r
    where delivery_id <> all(v_postponed) and event_id <> all(v_with_attempt)
      and (delivery_id <> all(v_withdrawn) or (select true from deliveries_of(r.event_id) d where d.id = r.delivery_id));
  end if;

  if v_postponed <> '{}' then
    update waiting
    set leased_until = null, early_after = case when attempt_kind = 'early' then -1 else early_after end
    where delivery_id = any(array(select delivery_id from unnest(v_current) where delivery_id = any(v_postponed)));
  end if;

  perform remove_waiting(v_withdrawn || array(
    select delivery_id from unnest(v_live) where succeeded or (counted and retry_in_ms is null)));
  if v_troubled_ids is not null then
    -- A failed probe or early try names no wait, and leaves the delivery due when it was.
    update waiting w
    set (attempts, attempts_spent, leased_until, due_at, early_after) = (
      select r.number, w.attempts_spent + r.counted::integer, null::timestamptz,
             coalesce(v_now + r.retry_in_ms * interval '1 ms', w.due_at),
             -- A failed script always gets an early try with the next code, even if that was saved during this attempt.
             case when r.delivery_id = any(v_sparing_ids)
                    then coalesce(w.early_after, (select recoveries from destinations where id = w.destination_id))
                  when r.counted then (select recoveries from destinations where id = w.destination_id)
                  else w.early_after end
      from unnest(v_live) r where r.delivery_id = w.delivery_id)
    where w.delivery_id = any(array(select delivery_id from unnest(v_live) where not succeeded));
  end if;

  -- Quick successes change nothing about a healthy destination.
  v_troubled_ids := array(
    select id from destinations
    where id = any(v_destination_ids)
      and (id = any(v_troubled_ids) or failures_in_a_row > 0 or slow or coalesce(breaker_opened_at, stalled_at) is not null));
  for v_destination in
    select * from destinations d
    where id = any(v_destination_ids) and deleted_at is null
      and (p_tells_idle or id = any(v_troubled_ids || v_ordered_ids) or concurrency_cap(d, null, v_now) is not null)
    order by id
  loop
    destination_id := v_destination.id;
    has_incident := false;
    if v_destination.id = any(v_troubled_ids) then
      has_incident := judge_destination(
        v_destination, array(select r from unnest(v_live) r where r.destination_id = v_destination.id),
        v_sparing_ids, v_skipped, v_destination.id = any(v_failed_probes), p_breaker, v_now);
      select * into v_destination from destinations where id = v_destination.id;
    end if;
    v_next := next_work(v_destination, null, true, v_now);
    if v_next < coalesce(v_destination.next_due_at, 'infinity') and coalesce(v_destination.next_due_at > v_now, true) then
      update destinations set next_due_at = v_next where id = v_destination.id;
    end if;
    has_work := coalesce(v_next <= v_now, false);
    is_idle := v_next is null;
    return next;
  end loop;
end $$;

-- A delivery's status after an attempt that succeeded or is counted.
create or replace function status_after(r attempt_result) returns text
language sql immutable as $$
  select case when r.succeeded then 'success' when r.retry_in_ms is null then 'failed' else 'retrying' end
$$;

-- Deliveries with the same order key go one at a time: all but one are `blocked`, which keeps them out of the indexes
-- that a claim reads. For each pair of a destination and a key, this unblocks the earliest, if none is unblocked.
create or replace function unblock_heads(p_destination_ids uuid[], p_order_hashes bytea[]) returns void
language plpgsql as $$
begin
  update waiting set blocked = false
  where delivery_id = any(array(
    select head.delivery_id from unnest(p_destination_ids, p_order_hashes) given (destination_id, order_hash),
    lateral (select delivery_id, blocked from waiting where destination_id = given.destination_id and order_hash = given.order_hash
             order by blocked, seq limit 1) head
    where head.blocked));
end $$;

-- Makes this transaction's commit durable before it is answered, whatever the database's default is.
create or replace function wait_for_the_disk() returns void
language plpgsql as $$
begin
  if current_setting('synchronous_commit') = 'off' then
    perform set_config('synchronous_commit', 'on', true);
  end if;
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
    'behindEventId', case when w.blocked then event_of_delivery(v_head.delivery_id) end);
end $$;

DROP INDEX "events_by_status";

DROP INDEX "events_by_type";

-- The release before did not record the end of an incident.
update incidents i set ended_at = last_at
where kind in ('circuit_opened', 'attempts_exhausted') and not exists (
  select from destinations
  where id = i.subject_id and case i.kind when 'circuit_opened' then breaker_opened_at is not null else failures_in_a_row > 0 end);

-- From here on, the functions above fill the new columns. A job fills them in the rows that are already there.
-- Its bound lies ahead, to take in what statements that are under way will write.
insert into jobs (id, type, created_at, due_at, state)
select '00000000-0000-7000-8000-000000000005', 'backfill', now(), now(),
       jsonb_build_object('beforeId', id_boundary(now() + interval '1 min'))
where exists (select from events);

-- The release before may still be running on a database that has accounts, so new formats wait a while. See isPastUpgradeWindow.
insert into heartbeats (name, at) select 'upgraded to blocks', now() where exists (select from tenants);
