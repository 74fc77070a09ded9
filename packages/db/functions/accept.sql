-- Stores a batch of events with their deliveries. p_sealed holds their envelopes end to end, and
-- p_quotas gives each plan's eventsPerMonth and storedBytes. Repeating a call is harmless.
--
-- Answers, for each, the id it is stored under: its own, or the first event's if it is a duplicate.
-- Otherwise it answers why nothing was stored: stale_route, event_limit or storage_limit.
--
-- It grants the leases asked for where a destination is healthy and has no older work, and names those destinations.
create or replace function accept(p_events jsonb, p_sealed bytea, p_quotas jsonb, p_now timestamptz, p_lease_grace_ms integer)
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
  v_aside_ids uuid[];
  v_leasing_ids uuid[];
  v_due_ids uuid[];
  v_lease_from timestamptz := v_now + p_lease_grace_ms * interval '1 ms';
  v_over_quota uuid[];
  v_past_events uuid[];
  v_past_storage uuid[];
  v_nearly_used uuid[];
  v_nearly_full uuid[];
  v_ordered_ids uuid[];
  v_new_ids uuid[];
begin
  -- A 200 follows this commit, so it waits for the disk whatever the database's default is.
  if current_setting('synchronous_commit') = 'off' then
    perform set_config('synchronous_commit', 'on', true);
  end if;

  perform from apps where id = any(array(select app_id from unnest(v_batch))) order by id for key share;
  v_current := array(
    select b from unnest(v_batch) b
    where (select a.version = b.app_version and coalesce(t.expires_at > v_now, true)
           from apps a join tenants t on t.id = a.tenant_id where a.id = b.app_id));

  v_destination_ids := array(select distinct unnest(destination_ids) from unnest(v_current));
  select coalesce(array_agg(id) filter (where pull and id = any(destinations_aside(app_id))), '{}'),
         coalesce(array_agg(id) filter (where p_lease_grace_ms > 0 and is_keeping_up(d, v_now)), '{}')
  into v_aside_ids, v_leasing_ids
  from (select id, app_id, pull, d from destinations d where id = any(v_destination_ids) order by id for key share) locked;

  -- Usage is read without a lock, so accepts that run together can pass a limit by a few events.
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

  -- In index order, or two batches that share two duplicate keys could deadlock.
  with judged as (
    select *, case when not signature_valid then 'rejected' when id = any(v_over_quota) then 'quota_exceeded'
                   when destination_ids <@ v_aside_ids then 'success' else 'queued' end as status
    from unnest(v_current) where id <> all(v_past_events || v_past_storage)),
  inserted as (
    insert into events (id, tenant_id, app_id, received_at, finished_at, body_bytes, signature_valid, status,
                        source, event_type, duplicate_hash, filtered_ids, acknowledged)
    select id, tenant_id, app_id, received_at, case when status in ('rejected', 'success') then v_now end, body_bytes,
           signature_valid, status, source, event_type, duplicate_hash, filtered_ids, acknowledged is true
    from judged order by app_id, duplicate_hash, id
    on conflict do nothing
    returning id)
  select array_agg(id) into v_new_ids from inserted;

  -- A write that was given up for the spool may have stored the same event as rejected.
  if (v_batch[1]).acknowledged then
    update events set acknowledged = true
    where id = any(array(select id from unnest(v_current) where not signature_valid)) and not acknowledged;
  end if;

  -- An ordered destination stays locked from before its rows are numbered until they commit, so that
  -- the numbers are in commit order. The locks that bring_forward needs are taken in the same pass.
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

  with fresh as (select * from unnest(v_current) where id = any(v_new_ids)),
  bodies as (
    insert into payloads (event_id, sealed)
    select id, substr(p_sealed, sealed_offset + 1, sealed_length) from fresh),
  planned as materialized (
    select coalesce(d.lease_id, new_id(v_now)) as id, f.id as event_id, d.destination_id, d.order_hash, f.body_bytes,
           nextval('deliveries_seq_seq') as seq,
           d.lease_id is not null and d.order_hash is null and d.destination_id = any(v_leasing_ids) as is_leased
    from fresh f, unnest(f.destination_ids, f.order_hashes, f.lease_ids) with ordinality
                  d (destination_id, order_hash, lease_id, place)
    where f.id <> all(v_over_quota)
    order by f.id, d.place),
  made as (
    insert into deliveries (id, event_id, destination_id, seq, status, is_replay, aside) overriding system value
    select id, event_id, destination_id, seq, 'queued', false, destination_id = any(v_aside_ids) from planned)
  insert into waiting (delivery_id, destination_id, seq, due_at, body_bytes, order_hash, blocked,
                       fence, attempt_kind, leased_until)
  select id, destination_id, seq, v_now, body_bytes, order_hash, order_hash is not null,
         is_leased::integer, case when is_leased then 'counted' end,
         case when is_leased then v_lease_from + (select timeout_s from destinations where id = p.destination_id) * interval '1 s' end
  from planned p;

  if v_ordered_ids <> '{}' then
    perform unblock_head(id, order_hash)
    from (select distinct d.* from unnest(v_current) b, unnest(b.destination_ids, b.order_hashes) d (id, order_hash)
          where d.order_hash is not null) keys;
  end if;

  -- Where all is leased there is nothing to look at before a lease could end.
  update destinations set next_due_at = case when id = any(v_due_ids) then v_now else v_lease_from end
  where id = any(array(
    select id from destinations
    where id = any(v_destination_ids)
      and coalesce(next_due_at > case when id = any(v_due_ids) then v_now else v_lease_from end, true)
    order by id for no key update));
  perform add_usage(tenant_id, events - over_quota, over_quota, bytes, v_now)
  from (select tenant_id, count(*) as events, count(*) filter (where id = any(v_over_quota)) as over_quota,
               sum(body_bytes) as bytes
        from unnest(v_current) where metered and id = any(v_new_ids) group by tenant_id order by tenant_id) added;
  if coalesce(v_nearly_used, v_nearly_full) is not null then
    perform note_incident('quota_nearly_used', id, id, null, null, utc_month(v_now)::timestamp at time zone 'UTC', v_now)
    from unnest(v_nearly_used) id;
    perform note_incident('storage_nearly_full', id, id, null, null, v_now - interval '24 h', v_now)
    from unnest(v_nearly_full) id;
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
