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
