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
