-- Generated from packages/db/functions, where each function is read and changed.
set local check_function_bodies = off;

-- Stores a batch of events with their deliveries. The sender's 200 follows this commit. Repeating a call is harmless.
-- p_sealed holds the sealed requests end to end, and p_quotas gives each plan's eventsPerMonth and storedBytes.
-- p_search_keys is as for store_search_keys, and p_blocks as for store_bodies.
--
-- For each event it answers the id that it is stored under: its own or, for a duplicate, the first event's.
-- Otherwise it answers why nothing was stored: stale_route, event_limit or storage_limit.
--
-- A caller that can send at once asks for leases, and so saves a claim. They are granted where is_keeping_up allows,
-- and `leased` names those destinations. p_lease_token marks them for return_lost_leases.
create or replace function accept(
  p_events jsonb, p_sealed bytea, p_quotas jsonb, p_now timestamptz, p_lease_grace_ms integer,
  p_lease_token integer default null, p_search_keys jsonb default null, p_blocks jsonb default null)
returns table (event_id uuid, stored_id uuid, refusal text, leased uuid[], plan text)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_batch incoming_event[] := array(select b from jsonb_populate_recordset(null::incoming_event, p_events) b);
  v_block_ids jsonb := (
    select jsonb_object_agg(event_id, id) from jsonb_to_recordset(p_blocks) b (id text, event_ids text[]), unnest(event_ids) event_id);
  v_current incoming_event[];
  v_has_receipts boolean := p_events @? '$[*].receipt';
  v_recovered_as jsonb;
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
  perform wait_for_the_disk();

  -- The caller verified and routed each event with a cached copy of its app. Only those whose copy is current go on,
  -- and the lock keeps it so until this commits.
  perform from apps where id = any(array(select app_id from unnest(v_batch))) order by id for key share;
  v_current := array(
    select b from unnest(v_batch) b
    where (select a.version = b.app_version and coalesce(t.expires_at > v_now, true)
           from apps a join tenants t on t.id = a.tenant_id where a.id = b.app_id));
  if v_has_receipts then
    v_recovered_as := late_originals(p_events, v_current);
    v_current := array(select b from unnest(v_current) b where v_recovered_as ->> b.id::text is null);
  end if;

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

  -- The items of a request that was split share a batch_id. Its sender gets one answer, so a limit refuses all or none.
  if v_past_events <> '{}' or v_past_storage <> '{}' then
    with batches as materialized (
      select array_agg(id) as ids from jsonb_to_recordset(p_events) as item (id uuid, batch_id uuid)
      where batch_id is not null group by batch_id)
    select v_past_events || array(select unnest(ids) from batches where ids && v_past_events),
           v_past_storage || array(select unnest(ids) from batches where ids && v_past_storage)
    into v_past_events, v_past_storage;
  end if;

  -- A duplicate, or a repeat of this call, conflicts and adds nothing. Rows go in the order of that index, or two
  -- batches with two duplicates in common could deadlock.
  with judged as (
    select *, case when not signature_valid then 'rejected' when id = any(v_over_quota) then 'quota_exceeded'
                   when destination_ids <@ v_ignored_ids then 'success' else 'queued' end as status
    from unnest(v_current) where id <> all(v_past_events || v_past_storage)),
  inserted as (
    insert into events (id, tenant_id, app_id, received_at, finished_at, body_bytes, signature_valid, status,
                        source, event_type, duplicate_hash, filtered_ids, acknowledged, outcome, block_id)
    select id, tenant_id, app_id, received_at, case when status in ('rejected', 'success') then v_now end, body_bytes,
           signature_valid, status, source, event_type, duplicate_hash, filtered_ids, acknowledged is true,
           case when status = 'success' then outcome_of(false, false, filtered_ids) end, (v_block_ids ->> id::text)::uuid
    from judged order by app_id, duplicate_hash, id
    on conflict do nothing
    returning id)
  select array_agg(id) into v_new_ids from inserted;
  v_fresh := array(select b from unnest(v_current) b where id = any(v_new_ids));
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

  perform store_bodies(v_fresh, p_blocks, p_sealed, clock_timestamp());
  if p_search_keys is not null then perform store_search_keys(v_new_ids, p_search_keys); end if;
  if v_has_receipts then
    perform store_receipts(p_events, array(select id from unnest(v_current) where id <> all(v_past_events || v_past_storage)));
  end if;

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
  select b.id, (v_recovered_as ->> b.id::text)::uuid,
         case when v_recovered_as ->> b.id::text is null then 'stale_route' end, null, null
  from unnest(v_batch) b
  where cardinality(v_current) < cardinality(v_batch) and b.id <> all(array(select id from unnest(v_current)));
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
