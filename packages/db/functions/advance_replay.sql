-- One bounded step of a range replay: counts first attempts that have ended, then hands out more
-- events, keeping at most p_window deliveries out so that live events never queue behind a whole range.
-- Returns the destinations that got work, and whether another step would get further at once.
-- Events that p_routing does not cover yet are returned as unrouted_ids, for the caller to route and call again.
create or replace function advance_replay(p_id uuid, p_window integer, p_max_scanned integer, p_routing jsonb, p_quotas jsonb, p_now timestamptz)
returns table (destination_ids uuid[], more boolean, replayed_app_id uuid, unrouted_ids uuid[])
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_replay replays;
  v_unwatched uuid[];
  v_fan_out integer;
  v_room integer := 0;
  v_event_ids uuid[];
  v_routed integer;
  v_scanned_to uuid;
  v_made uuid[];
begin
  destination_ids := '{}';
  more := false;
  unrouted_ids := '{}';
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

  replayed_app_id := v_replay.app_id;
  if v_replay.status = 'running' and v_replay.cursor is not null then
    -- Keeps the app as it is, so that routing which is current now stays so.
    perform from apps where id = v_replay.app_id for key share;
    select count(*) into v_fan_out from destinations
    where app_id = v_replay.app_id and deleted_at is null and id = coalesce(v_replay.destination_id, id)
      and id <> all(v_unwatched);
    if v_fan_out = 0 then
      v_replay.status := 'cancelled';
    else
      v_room := (greatest(p_window, v_fan_out) - cardinality(v_replay.pending)) / v_fan_out;
    end if;
  end if;

  -- No more than a second's worth waits to start, so a pause is never followed by a larger burst.
  if v_room > 0 and v_replay.rate_per_s is not null then
    v_room := least(v_room, ceil(v_replay.rate_per_s)::integer - (
      select ceil(count(*) filter (where leased_until is null and attempts = 0)::numeric / v_fan_out)::integer
      from waiting where delivery_id = any(v_replay.pending)));
  end if;

  if v_room > 0 then
    -- A filter that matches little must not make one step read the whole range.
    select id into v_scanned_to from events
    where app_id = v_replay.app_id and id > v_replay.cursor and id < v_replay.end_id
    order by id offset p_max_scanned - 1 limit 1;

    v_event_ids := array(
      select id from events
      where app_id = v_replay.app_id and id > v_replay.cursor and id <= coalesce(v_scanned_to, v_replay.end_id)
        and (v_replay.event_type is null or event_type = v_replay.event_type)
        and shown_status(status, id, app_id, (select apps_held(v_replay.tenant_id, false)),
                         (select apps_held(v_replay.tenant_id, true))) = any(v_replay.statuses)
      order by id limit v_room + 1);

    if v_event_ids <> '{}' and not routing_is_current(v_replay.app_id, null) then
      v_routed := coalesce((
        select min(place) - 1 from unnest(v_event_ids) with ordinality picked (id, place)
        where not coalesce(p_routing -> 'events' ? id::text, false)), v_room);
      if v_routed = 0 or not routing_is_current(v_replay.app_id, p_routing) then
        unrouted_ids := v_event_ids[1:v_room];
        v_room := 0;
      elsif v_routed < v_room then
        v_room := v_routed;
        more := true;
      end if;
    else
      p_routing := null;
    end if;
  end if;

  if v_room > 0 then
    if cardinality(v_event_ids) > v_room then
      v_event_ids := v_event_ids[1:v_room];
      v_replay.cursor := v_event_ids[v_room];
    else
      v_replay.cursor := v_scanned_to;
      more := v_scanned_to is not null;
    end if;

    if v_event_ids <> '{}' then
      v_replay.next_slot_at := greatest(v_replay.next_slot_at, v_now);
      select coalesce(array_agg(made.delivery_id) filter (where made.destination_id <> all(v_unwatched)), '{}'),
             coalesce(array_agg(distinct made.destination_id)
                        filter (where (select kind <> 'pull' from destinations where id = made.destination_id)), '{}')
      into v_made, destination_ids
      from replay_events(v_replay.app_id, v_event_ids, v_replay.destination_id, false, p_id, v_replay.next_slot_at,
                         interval '1 s' / v_replay.rate_per_s, p_routing, p_quotas, v_now) made;
      v_replay.failed := v_replay.failed + (
        select count(*) from events where id = any(v_event_ids) and status = 'quota_exceeded');
      -- Nothing was handed out, so no delivery will wake the next step.
      more := more or (v_made = '{}' and v_replay.cursor is not null);
      v_replay.pending := v_replay.pending || v_made;
      v_replay.next_slot_at := v_replay.next_slot_at + interval '1 s' * cardinality(v_made) / v_fan_out / v_replay.rate_per_s;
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
    v_replay.status, v_replay.total, v_replay.delivered, v_replay.failed, v_replay.cursor, v_replay.pending,
    v_replay.next_slot_at)
  where id = p_id;
  return next;
end $$;
