-- Generated from packages/db/functions, where each function is read and changed.
set local check_function_bodies = off;

drop function claim(uuid[],integer[],bigint[],jsonb,timestamp with time zone);

drop function judge_destination(destinations,attempt_result[],uuid[],boolean,jsonb,timestamp with time zone);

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
  timeout_s integer, max_concurrency integer, body_bytes integer, leaves_nothing boolean,
  sealed_app bytea, sealed_destination bytea, sealed_payload bytea)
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
         d.timeout_s, d.max_concurrency, w.body_bytes,
         v_max_leased is not null and next_work(d.whole, v_max_leased, false, v_now) is null,
         case when e.signature_valid or d.has_script then a.sealed_config end,
         -- A script can be large, so only the first of its destination's rows carries it.
         case when not d.has_script or d.id is distinct from lag(d.id) over (order by claimed.place) then d.sealed_config end,
         case when w.delivery_id <> all(v_abandoned) then read_body(e.id) end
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
    select response_status, duration_ms, count(*) as attempts from attempts
    where destination_id = p_destination_id and started_at >= p_from and started_at < p_to and not skipped group by 1, 2)
  select (select jsonb_object_agg(response, attempts) from (
            select coalesce(response_status::text, 'none') as response, sum(attempts) as attempts from tallied group by 1) r),
         (select jsonb_object_agg(ms, attempts) from (
            select (duration_ms + step - 1) / step * step as ms, sum(attempts) as attempts
            from tallied, cast(10 ^ greatest(length(duration_ms::text) - 2, 0) as integer) step group by 1) d)
  into responses, durations;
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
  where e.id = any(p_event_ids);
end $$;

-- Creates an app, or replaces one and its list of destinations, all or nothing. p_app.version is the
-- version that the caller read, or 0 for a new app, whose slug gets a number if it is taken.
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
