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
  if p_events @? '$[*].receipt' then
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
  select b.id, null, 'stale_route', null, null from unnest(v_batch) b
  where cardinality(v_current) < cardinality(v_batch) and b.id <> all(array(select id from unnest(v_current)));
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
                           webhook_read_at, subscribed, recovered, unrecoverable)
  values (p_app_id, v_tenant_id, p_job_id, p_sealed_key, coalesce(v_old.connected_at, p_connected_at), v_old.checked_up_to,
          coalesce(v_old.settled_up_to, p_connected_at), v_now, p_subscribed, coalesce(v_old.recovered, 0),
          coalesce(v_old.unrecoverable, 0));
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
