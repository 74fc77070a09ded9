-- Creates an app, or replaces one and its list of destinations, all or nothing. p_app.version is the
-- version that the caller read, or 0 for a new app, whose slug gets a number if it is taken.
create function save_app(p_app jsonb, p_destinations jsonb, p_max_apps integer, p_now timestamptz) returns text
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_app apps := jsonb_populate_record(null::apps, p_app);
  v_slug text := v_app.slug;
  v_suffix integer := 1;
begin
  perform from tenants where id = v_app.tenant_id and coalesce(expires_at > v_now, true) for no key update;
  if not found then return 'account_gone'; end if;

  if v_app.version = 0 then
    if not v_app.practice and p_max_apps <= (
      select count(*) from apps where tenant_id = v_app.tenant_id and deleted_at is null and not practice)
    then
      return 'too_many_apps';
    end if;
    while exists (select from app_slugs where tenant_id = v_app.tenant_id and slug = v_slug) loop
      v_suffix := v_suffix + 1;
      v_slug := v_app.slug || '-' || v_suffix;
    end loop;
    insert into apps (id, tenant_id, slug, name, source, dedupe, retention_days, sealed_config, version, created_at,
                      next_prune_at, practice)
    values (v_app.id, v_app.tenant_id, v_slug, v_app.name, v_app.source, v_app.dedupe, v_app.retention_days,
            v_app.sealed_config, 1, v_now, v_now, v_app.practice);
  else
    -- The full lock waits for accepts in flight, so none that used the old version commits after this.
    perform from apps where id = v_app.id and version = v_app.version for update;
    if not found then return 'changed'; end if;
    if exists (select from app_slugs where tenant_id = v_app.tenant_id and slug = v_slug and app_id <> v_app.id) then
      return 'slug_taken';
    end if;
    update apps
    set (slug, name, source, dedupe, retention_days, sealed_config, version, next_prune_at) = (
      v_slug, v_app.name, v_app.source, v_app.dedupe, v_app.retention_days, v_app.sealed_config, version + 1, v_now)
    where id = v_app.id;
  end if;
  insert into app_slugs (tenant_id, slug, app_id) values (v_app.tenant_id, v_slug, v_app.id) on conflict do nothing;

  perform from destinations where app_id = v_app.id and deleted_at is null order by id for no key update;
  update destinations set deleted_at = v_now, next_due_at = v_now, sealed_config = ''
  where app_id = v_app.id and deleted_at is null
    and id not in (select id from jsonb_populate_recordset(null::destinations, p_destinations));
  insert into destinations (id, app_id, position, sealed_config, timeout_s)
  select id, v_app.id, position, sealed_config, timeout_s
  from jsonb_populate_recordset(null::destinations, p_destinations)
  on conflict (id) do update
  set (position, sealed_config, timeout_s) = (excluded.position, excluded.sealed_config, excluded.timeout_s);
  return 'saved';
end $$;

-- An account with its first key and app.
create function create_tenant(p_tenant jsonb, p_key jsonb, p_app jsonb, p_destinations jsonb, p_now timestamptz)
returns text
language plpgsql as $$
begin
  insert into tenants (id, slug, plan, claim_token_hash, created_at, expires_at)
  select id, slug, plan, claim_token_hash, created_at, expires_at from jsonb_populate_record(null::tenants, p_tenant);
  insert into api_keys (id, tenant_id, name, scope, key_hash, hint, created_at)
  select id, tenant_id, name, scope, key_hash, hint, created_at from jsonb_populate_record(null::api_keys, p_key);
  return save_app(p_app, p_destinations, 1, p_now);
end $$;

-- Takes an app out of sight and out of service at once. Its rows go later, in bounded steps.
create function delete_app(p_app_id uuid, p_now timestamptz) returns void
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
begin
  perform from apps where id = p_app_id and deleted_at is null for update;
  if not found then return; end if;
  perform from destinations where app_id = p_app_id order by id for no key update;

  update apps set deleted_at = v_now, next_prune_at = '-infinity', version = version + 1 where id = p_app_id;
  update destinations set deleted_at = coalesce(deleted_at, v_now), next_due_at = null where app_id = p_app_id;
  delete from app_slugs where app_id = p_app_id;
end $$;

-- Notes that p_key_ids[1] seals from now on, unless stored data needs a key that is not in the list.
-- Returns the ids of such keys.
create function register_sealing_key(p_key_ids text[]) returns text[]
language plpgsql as $$
declare
  v_missing text[];
begin
  lock table sealing_keys in exclusive mode;
  v_missing := array(select key_id from sealing_keys where key_id <> all(p_key_ids));
  if v_missing = '{}' then
    insert into sealing_keys values (p_key_ids[1]) on conflict do nothing;
  end if;
  return v_missing;
end $$;
