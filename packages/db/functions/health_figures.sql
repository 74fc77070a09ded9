-- The relay's health, from at most p_destinations due destinations and the latest p_events events.
create or replace function health_figures(
  p_destinations integer, p_events integer, p_window_ms integer, p_now timestamptz, p_kinds text[] default '{http}')
returns table (
  last_sweep_at timestamptz, backlog_age_ms float8, backlog_tenant_id uuid,
  acknowledgements_ms float8[], delivery_lags_ms float8[], is_archiving_failing boolean)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_window_from_id uuid := new_id(v_now - p_window_ms * interval '1 ms');
  v_overdue_since timestamptz;
begin
  select at into last_sweep_at from heartbeats where name = 'sweep';
  is_archiving_failing := exists (select from jobs where id = '00000000-0000-7000-8000-000000000006' and state ? 'restsUntilMs');

  -- What a pause, a breaker or a pull client holds back is not overdue, and only counts from its release.
  select greatest(oldest.at, d.resumed_at), d.tenant_id into v_overdue_since, backlog_tenant_id
  from unnest(p_kinds) wanted,
  lateral (select * from destinations where kind = wanted and next_due_at <= v_now order by next_due_at limit p_destinations) d,
  lateral (select least(
    (select min(due_at) from waiting where destination_id = d.id and leased_until is null and not blocked),
    (select min(leased_until) from waiting where destination_id = d.id and leased_until is not null)) as at offset 0) oldest
  where oldest.at <= v_now and d.enabled and d.breaker_opened_at is null and d.deleted_at is null
  order by 1 limit 1;
  backlog_age_ms := greatest(extract(epoch from v_now - v_overdue_since) * 1000, 0);

  select coalesce(array_agg(e.stored_in_ms) filter (where e.stored_in_ms is not null), '{}'),
         coalesce(array_agg(greatest(extract(epoch from tried.started_at - e.received_at) * 1000, 0))
                  filter (where tried.started_at is not null), '{}')
  into acknowledgements_ms, delivery_lags_ms
  from (select * from events where id > v_window_from_id order by id desc limit p_events) e
  left join lateral (select * from deliveries_of(e.id) order by seq limit 1) first on true
  left join lateral (
    select started_at from attempts_of(e.id, first.id)
    where number = 1 and not first.is_replay
      and (select kind <> 'pull' and delay_ms = 0 from destinations where id = first.destination_id) offset 0) tried on true
  where (select built_in is null from apps where id = e.app_id);
  return next;
end $$;
