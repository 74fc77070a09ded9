-- Creates an app, or replaces one and its list of destinations, all or nothing. p_app.version is the
-- version that the caller read, or 0 for a new app, whose slug gets a number if it is taken,
-- unless p_app.is_slug_fixed.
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
    if p_app -> 'is_slug_fixed' = 'true' and exists (select from app_slugs where tenant_id = v_app.tenant_id and slug = v_slug) then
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
