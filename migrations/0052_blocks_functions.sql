-- Generated from packages/db/functions, where each function is read and changed.
set local check_function_bodies = off;

drop function accept(jsonb,bytea,jsonb,timestamp with time zone,integer,integer,jsonb);

drop function claim(uuid[],integer[],bigint[],jsonb,timestamp with time zone);

drop function delete_events(uuid,uuid[],timestamp with time zone);

drop function read_body(uuid);

drop function store_bodies(incoming_event[],bytea);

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

-- Makes the row of a packed block before any event names it. If its writer never finishes, the row is left empty and
-- stale, which is how an object that a crash left in the bucket is found and removed.
create or replace function begin_block(p_block jsonb, p_sealed bytea, p_lease_ms integer, p_now timestamptz) returns void
language plpgsql as $$
begin
  perform wait_for_the_disk();
  insert into blocks (id, tenant_id, app_id, stage, event_ids, plain_bytes, key_id, sealed, stale_since, leased_until)
  select id, tenant_id, app_id, stage, '{}', plain_bytes, key_id, p_sealed, clock_timestamp(),
         coalesce(p_now, clock_timestamp()) + p_lease_ms * interval '1 ms'
  from jsonb_populate_record(null::blocks, p_block);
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
      stale_since = coalesce(stale_since, clock_timestamp())
  where id = any(v_block_ids);
  delete from blocks where id = any(v_block_ids) and event_ids = '{}' and stage <> 'archived';
end $$;

-- Leases blocks in order to rewrite or remove them. One that another process is writing comes back with no fence,
-- and one that is gone does not come back.
create or replace function lease_blocks(p_ids uuid[], p_lease_ms integer, p_now timestamptz)
returns table (id uuid, fence integer, tenant_id uuid, stage text, event_ids uuid[], sealed bytea)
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
  select id, null::integer, tenant_id, stage, '{}'::uuid[], null::bytea from blocks where id = any(p_ids) and leased_until > v_now;
  return query
  update blocks set leased_until = v_now + p_lease_ms * interval '1 ms', fence = fence + 1
  where id = any(p_ids) and coalesce(leased_until <= v_now, true)
  returning id, fence, tenant_id, stage, event_ids, sealed;
end $$;

-- Points events at the block that begin_block began for them, and frees where they were. Returns how many moved.
-- It passes over an event that is busy, or has been erased, replayed or accepted again since it was read.
create or replace function move_into_block(p_block_id uuid, p_event_ids uuid[], p_ended_by timestamptz) returns integer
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
  set event_ids = v_ids, leased_until = null,
      stale_since = case when cardinality(v_ids) < cardinality(p_event_ids) then stale_since end
  where id = p_block_id and fence = 0;
  if not found then return 0; end if;

  perform erase_bodies(v_ids);
  update events set block_id = p_block_id where id = any(v_ids);
  return cardinality(v_ids);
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
create or replace function replace_block(
  p_id uuid, p_fence integer, p_event_ids uuid[], p_plain_bytes integer, p_key_id text, p_sealed bytea) returns void
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  update blocks
  set (plain_bytes, key_id, sealed, leased_until, skip_until) = (p_plain_bytes, p_key_id, p_sealed, null, null),
      stale_since = case when event_ids <> p_event_ids then stale_since end
  where id = p_id and fence = p_fence;
  -- A writer whose lease ran out may have put older contents in the bucket.
  if not found then
    update blocks set stale_since = coalesce(stale_since, clock_timestamp()) where id = p_id and stage = 'archived';
  end if;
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
  v_skip_blocks boolean := coalesce(p_rules -> 'skipBlocks' = 'true', false);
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
    if v_skip_blocks then
      v_ids := array(
        select asked.id from unnest(v_ids) asked (id)
        where (select block_id is null from events where id = (select event_id from deliveries where id = asked.id)));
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
         w.attempt_kind = 'counted', w.delivery_id = any(v_abandoned), l.is_replay, l.replay_id, e.received_at,
         e.signature_valid, e.source, a.source, t.plan, e.event_type, d.has_script, case when d.has_script then a.slug end,
         d.timeout_s, d.max_concurrency, w.body_bytes, encode(w.order_hash, 'hex'),
         v_max_leased is not null and next_work(d.whole, v_max_leased, false, v_now) is null,
         case when e.signature_valid or d.has_script then a.sealed_config end,
         -- A script can be large, so only the first of its destination's rows carries it.
         case when not d.has_script or d.id is distinct from lag(d.id) over (order by claimed.place) then d.sealed_config end,
         case when w.delivery_id <> all(v_abandoned) and e.block_id is null then read_lone_body(e.id) end, e.block_id
  from unnest(v_claimed) with ordinality claimed (id, place)
  cross join lateral (select * from waiting where delivery_id = claimed.id offset 0) w
  cross join lateral (select * from deliveries where id = w.delivery_id offset 0) l
  cross join lateral (select * from events where id = l.event_id offset 0) e
  cross join lateral (
    select *, whole, 'transform' = any(needs) as has_script from destinations whole where id = w.destination_id offset 0) d
  cross join lateral (select * from apps where id = d.app_id offset 0) a
  cross join lateral (select * from tenants where id = a.tenant_id offset 0) t
  order by claimed.place;
end $$;

-- Erases events of an app at its owner's wish, whatever state they are in.
-- Answers how many there were, the destinations for which a delivery of one was waiting, and the blocks that held them.
create or replace function delete_events(
  p_app_id uuid, p_event_ids uuid[], p_now timestamptz, out erased integer, out destination_ids uuid[], out block_ids uuid[])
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
  from deliveries where event_id = any(v_event_ids) and status in ('queued', 'retrying');
  perform withdraw(v_delivery_ids, v_now);
  perform bring_forward(destination_ids, v_now);
  block_ids := array(select distinct block_id from events where id = any(v_event_ids) and block_id is not null);
  perform erase_events(v_event_ids);
  erased := cardinality(v_event_ids);
end $$;

-- The claim of the release before, which can serve only these two kinds of destination, and cannot open a block.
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
         max_concurrency, body_bytes, leaves_nothing, sealed_app, sealed_destination, sealed_payload
  from claim(p_destination_ids, p_slots, p_bytes, jsonb_build_object(
    'kinds', array[case when p_pull then 'pull' else 'http' end], 'maxRows', p_max_rows, 'maxBytes', p_max_bytes,
    'maxLeased', p_max_leased, 'skipSlow', p_skip_slow, 'skipTenantIds', p_skip_tenant_ids,
    'leaseGraceMs', p_lease_grace_ms, 'freeCrashes', p_free_crashes, 'skipBlocks', true), p_now)
$$;

-- Makes this transaction's commit durable before it is answered, whatever the database's default is.
create or replace function wait_for_the_disk() returns void
language plpgsql as $$
begin
  if current_setting('synchronous_commit') = 'off' then
    perform set_config('synchronous_commit', 'on', true);
  end if;
end $$;
