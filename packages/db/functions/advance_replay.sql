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
