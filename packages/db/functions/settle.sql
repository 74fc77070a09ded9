-- Records a batch of attempts, ends or reschedules each delivery, and updates its event and its destination's breaker.
-- Each claim raises a delivery's fence, and a result with an old fence changes nothing. So repeating a call is harmless.
--
-- For each destination it answers whether there is work now, whether none is to come, and whether an incident started.
create or replace function settle(p_results jsonb, p_sealed bytea, p_breaker jsonb, p_now timestamptz)
returns table (destination_id uuid, has_work boolean, is_idle boolean, has_incident boolean)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_batch attempt_result[] := array(select r from jsonb_populate_recordset(null::attempt_result, p_results) r);
  v_sparing_ids uuid[] := array(
    select (id #>> '{}')::uuid from jsonb_path_query(p_results, '$[*] ? (@.spares_breaker == true).delivery_id') id);
  -- See Unsent, in src/statements/settle.ts.
  v_skipped uuid[] := array(
    select (id #>> '{}')::uuid from jsonb_path_query(p_results, '$[*] ? (@.unsent == "skipped").delivery_id') id);
  v_postponed uuid[] := array(
    select (id #>> '{}')::uuid from jsonb_path_query(p_results, '$[*] ? (@.unsent == "postponed").delivery_id') id);
  v_current attempt_result[];
  v_withdrawn uuid[];
  v_failed_probes uuid[];
  v_live attempt_result[];
  v_destination destinations;
  v_next timestamptz;
begin
  perform from destinations where id = any(array(select destination_id from unnest(v_batch)))
  order by id for no key update;
  perform from events where id = any(array(select event_id from unnest(v_batch))) order by id for no key update;

  -- Current results still hold their lease. Live ones are those whose delivery has not been withdrawn meanwhile.
  select array_agg(r), coalesce(array_agg(r.delivery_id) filter (where w.withdrawn), '{}'),
         array_agg(r.destination_id) filter (where w.attempt_kind = 'probe' and not r.succeeded and r.delivery_id <> all(v_postponed)),
         array_agg(r) filter (where not w.withdrawn and r.delivery_id <> all(v_postponed))
  into v_current, v_withdrawn, v_failed_probes, v_live
  from unnest(v_batch) r
  cross join lateral (select * from waiting where delivery_id = r.delivery_id offset 0) w
  where w.fence = r.fence and w.leased_until is not null;

  -- A withdrawn delivery still shows its attempt, unless its event has been erased.
  insert into attempts (delivery_id, destination_id, number, counted, started_at, duration_ms, response_status, skipped, sealed)
  select delivery_id, destination_id, number, counted, started_at, duration_ms, response_status,
         delivery_id = any(v_skipped), substr(p_sealed, sealed_offset + 1, sealed_length)
  from unnest(v_current) r
  where delivery_id <> all(v_postponed)
    and (delivery_id <> all(v_withdrawn) or (select true from deliveries d where d.id = r.delivery_id));

  if v_postponed <> '{}' then
    update waiting
    set leased_until = null, early_after = case when attempt_kind = 'early' then -1 else early_after end
    where delivery_id = any(array(select delivery_id from unnest(v_current) where delivery_id = any(v_postponed)));
  end if;

  perform remove_waiting(v_withdrawn || array(
    select delivery_id from unnest(v_live) where succeeded or (counted and retry_in_ms is null)));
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

  update deliveries d
  set skipped = d.id = any(v_skipped), status = (
    select case when r.succeeded then 'success' when r.retry_in_ms is null then 'failed' else 'retrying' end
    from unnest(v_live) r where r.delivery_id = d.id)
  where d.id = any(array(select delivery_id from unnest(v_live) where succeeded or counted));
  perform refresh_events(array(select event_id from unnest(v_live) where succeeded or counted), v_now);

  for v_destination in
    select * from destinations where id = any(array(select destination_id from unnest(v_current))) and deleted_at is null
    order by id
  loop
    destination_id := v_destination.id;
    has_incident := judge_destination(
      v_destination, array(select r from unnest(v_live) r where r.destination_id = v_destination.id),
      v_sparing_ids, v_skipped, v_destination.id = any(v_failed_probes), p_breaker, v_now);
    select next_work(d, null, true, v_now) into v_next from destinations d where id = v_destination.id;
    if v_next < coalesce(v_destination.next_due_at, 'infinity') and coalesce(v_destination.next_due_at > v_now, true) then
      update destinations set next_due_at = v_next where id = v_destination.id;
    end if;
    has_work := coalesce(v_next <= v_now, false);
    is_idle := v_next is null;
    return next;
  end loop;
end $$;
