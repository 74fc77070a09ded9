-- Generated from packages/db/functions, where each function is read and changed.
set local check_function_bodies = off;

-- Gives a stored entry its final contents, and the next place in its account's chain. p_key is a hash of those contents,
-- which hold a random secret. It is not stored, so only someone who can open the entry can make its link again.
-- audit/chain.ts checks the same two hashes.
create or replace function chain_audit_entry(p_tenant_id uuid, p_id uuid, p_sealed bytea, p_key bytea, p_now timestamptz)
returns void
language plpgsql
set enable_seqscan = off
as $$
declare
  v_chain audit_chains;
  v_now timestamptz;
  v_link bytea;
begin
  insert into audit_chains (tenant_id) values (p_tenant_id) on conflict do nothing;
  select * into v_chain from audit_chains where tenant_id = p_tenant_id for update;
  v_now := greatest(date_trunc('milliseconds', coalesce(p_now, clock_timestamp())), v_chain.stored_at);
  v_link := sha256(p_key || coalesce(v_chain.link, '') || convert_to(concat_ws(' ',
    v_chain.seq + 1, coalesce(extract(epoch from v_chain.stored_at) * 1000, 0)::bigint, (extract(epoch from v_now) * 1000)::bigint), 'UTF8'));

  update audit_entries set sealed = p_sealed, stored_at = v_now, seq = v_chain.seq + 1, link = v_link
  where id = p_id and seq is null;
  if not found then return; end if;
  update audit_chains set seq = seq + 1, link = v_link, stored_at = v_now, end_proof = sha256(p_key || v_link)
  where tenant_id = p_tenant_id;
end $$;

-- Removes one account's oldest entries that are past p_kept_ms, and notes where its chain now begins.
-- Returns whether it found any.
create or replace function prune_audit(p_kept_ms bigint, p_batch integer, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off
as $$
declare
  v_before timestamptz := coalesce(p_now, clock_timestamp()) - p_kept_ms * interval '1 ms';
  v_tenant_id uuid;
begin
  select tenant_id into v_tenant_id from audit_entries where stored_at < v_before order by stored_at limit 1;
  if not found then return false; end if;
  perform from audit_chains where tenant_id = v_tenant_id for update;
  with pruned as (
    delete from audit_entries where id = any(array(
      select id from audit_entries where tenant_id = v_tenant_id and stored_at < v_before order by seq limit p_batch))
    returning seq, link, stored_at)
  update audit_chains set pruned_seq = last.seq, pruned_link = last.link, pruned_stored_at = last.stored_at
  from (select * from pruned where seq is not null order by seq desc limit 1) last
  where tenant_id = v_tenant_id;
  return true;
end $$;

-- Gives the account with this claim token to a person. Returns 'claimed', or why not: 'unknown', 'used',
-- 'expired', or 'full' when the person has p_max_accounts already. It locks users before tenants.
create or replace function claim_endpoint(
  p_token_hash bytea, p_user_id uuid, p_revoke_keys boolean, p_max_accounts integer, p_now timestamptz) returns text
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_tenant tenants;
  v_now timestamptz;
begin
  perform from users where id = p_user_id for no key update;
  select * into v_tenant from tenants where claim_token_hash = p_token_hash for no key update;
  if not found then return 'unknown'; end if;
  if exists (select from memberships where tenant_id = v_tenant.id) then return 'used'; end if;

  -- Read under the lock that prune_tenants takes: if pruning has begun, this time is past the expiry.
  -- An app deleted since the expiry says the same, should the clock have stepped back.
  v_now := coalesce(p_now, clock_timestamp());
  if v_tenant.expires_at <= v_now
     or exists (select from apps where tenant_id = v_tenant.id and deleted_at >= v_tenant.expires_at) then
    return 'expired';
  end if;

  if (select count(*) from all_members() m join tenants t on t.id = m.tenant_id
      where m.user_id = p_user_id and coalesce(t.expires_at > v_now, true)) >= p_max_accounts then
    return 'full';
  end if;

  perform place_member(v_tenant.id, p_user_id, 'owner', null, v_now);
  if p_revoke_keys then
    update api_keys set revoked_at = v_now where tenant_id = v_tenant.id and revoked_at is null;
    -- Whoever held a key could otherwise have let themselves in with it.
    delete from invitations where tenant_id = v_tenant.id;
    delete from members where tenant_id = v_tenant.id;
  end if;
  return 'claimed';
end $$;

-- Deletes a person with their email, logins and sessions. Returns false, and does nothing, if they own an account
-- that has not been deleted.
create or replace function delete_person(p_user_id uuid, p_now timestamptz) returns boolean
language plpgsql as $$
begin
  perform from users where id = p_user_id for update;
  if exists (select from all_members() m join tenants t on t.id = m.tenant_id
             where m.user_id = p_user_id and m.role = 'owner' and coalesce(t.expires_at > coalesce(p_now, clock_timestamp()), true)) then
    return false;
  end if;
  perform change_member(tenant_id, p_user_id, null, null, '{}', p_user_id, p_now)
  from (select tenant_id from members where user_id = p_user_id order by tenant_id) joined;
  delete from memberships where user_id = p_user_id;
  delete from users where id = p_user_id;
  return true;
end $$;

-- Admits a person by an invitation. Returns 'accepted', or why not: 'unknown', 'used', 'expired', 'member' when they
-- are one already, or 'full' when they have p_max_accounts.
create or replace function accept_invitation(p_id uuid, p_user_id uuid, p_max_accounts integer, p_now timestamptz) returns text
language plpgsql as $$
declare
  v_tenant tenants;
  v_invitation invitations;
  v_now timestamptz;
begin
  perform from users where id = p_user_id for no key update;
  select * into v_tenant from tenants where id = (select tenant_id from invitations where id = p_id) for no key update;
  select * into v_invitation from invitations where id = p_id for update;
  v_now := coalesce(p_now, clock_timestamp());
  if not found or v_tenant.expires_at <= v_now then return 'unknown'; end if;
  if v_invitation.accepted then return 'used'; end if;
  if v_invitation.expires_at <= v_now then return 'expired'; end if;
  if exists (select from all_members() where tenant_id = v_tenant.id and user_id = p_user_id) then return 'member'; end if;
  if (select count(*) from all_members() m join tenants t on t.id = m.tenant_id
      where m.user_id = p_user_id and coalesce(t.expires_at > v_now, true)) >= p_max_accounts then
    return 'full';
  end if;

  update invitations set accepted = true, email = null where id = p_id;
  perform place_member(v_tenant.id, p_user_id, v_invitation.role, v_invitation.app_ids, v_now);
  return 'accepted';
end $$;

-- Everyone in every account. The planner inlines it, so a condition on either id uses an index.
create or replace function all_members()
returns table (tenant_id uuid, user_id uuid, role text, app_ids uuid[], joined_at timestamptz)
language sql stable as $$
  select tenant_id, user_id, 'owner', null::uuid[], claimed_at from memberships
  union all
  select tenant_id, user_id, role, app_ids, joined_at from members
$$;

-- Changes a member's rights, or with a null role removes them. The keys that they made go too, unless their scope is in
-- p_kept_scopes and their apps are among p_app_ids. Returns 'changed', 'unknown', 'last_owner', or 'not_owner' where
-- p_by_user_id has meanwhile lost the right to do this.
create or replace function change_member(
  p_tenant_id uuid, p_user_id uuid, p_role text, p_app_ids uuid[], p_kept_scopes text[], p_by_user_id uuid, p_now timestamptz)
returns text
language plpgsql as $$
declare
  v_now timestamptz;
  v_expires_at timestamptz;
  v_member record;
begin
  select expires_at into v_expires_at from tenants where id = p_tenant_id for no key update;
  v_now := coalesce(p_now, clock_timestamp());
  select * into v_member from all_members() where tenant_id = p_tenant_id and user_id = p_user_id;
  if not found or v_expires_at <= v_now then return 'unknown'; end if;
  if v_member.role = 'owner' and p_role is distinct from 'owner' and not exists (
    select from all_members() where tenant_id = p_tenant_id and user_id <> p_user_id and role = 'owner') then
    return 'last_owner';
  end if;
  if (p_role is not null or p_by_user_id <> p_user_id) and not is_still_owner(p_tenant_id, p_by_user_id) then
    return 'not_owner';
  end if;

  perform place_member(p_tenant_id, p_user_id, p_role, p_app_ids, v_member.joined_at);
  update api_keys set revoked_at = v_now
  where tenant_id = p_tenant_id and user_id = p_user_id and revoked_at is null
    and not (scope = any(p_kept_scopes) and (p_app_ids is null or coalesce(app_ids <@ p_app_ids, false)));
  if p_role is distinct from 'owner' then
    delete from invitations where tenant_id = p_tenant_id and user_id = p_user_id and not accepted;
  end if;
  return 'changed';
end $$;

-- Whether a person is an owner, and keeps them so until the statement ends. Null, for nobody, always is.
create or replace function is_still_owner(p_tenant_id uuid, p_user_id uuid) returns boolean
language plpgsql as $$
begin
  if p_user_id is null then return true; end if;
  perform from tenants where id = p_tenant_id for share;
  return exists (select from all_members() where tenant_id = p_tenant_id and user_id = p_user_id and role = 'owner');
end $$;

-- Sets a person's role in an account, or with a null role takes them out. The caller has locked the account, and
-- leaves it an owner if it had one. An account's first owner claims it.
create or replace function place_member(p_tenant_id uuid, p_user_id uuid, p_role text, p_app_ids uuid[], p_joined_at timestamptz)
returns void
language plpgsql as $$
begin
  delete from memberships where tenant_id = p_tenant_id and user_id = p_user_id;
  delete from members where tenant_id = p_tenant_id and user_id = p_user_id;
  if p_role is not null then
    insert into members (tenant_id, user_id, role, app_ids, joined_at) values (p_tenant_id, p_user_id, p_role, p_app_ids, p_joined_at);
  end if;
  if exists (select from memberships where tenant_id = p_tenant_id) then return; end if;

  with moved as (
    delete from members where tenant_id = p_tenant_id and user_id = (
      select user_id from members where tenant_id = p_tenant_id and role = 'owner' order by joined_at limit 1)
    returning user_id, joined_at)
  insert into memberships (tenant_id, user_id, claimed_at) select p_tenant_id, user_id, joined_at from moved;
  if found then update tenants set expires_at = null where id = p_tenant_id and expires_at is not null; end if;
end $$;

-- Deletes the people whose last account was deleted, once they are signed in nowhere. Until then they may join or claim
-- another, and stay. Returns whether it found anything to do.
create or replace function prune_people(p_batch integer, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_ids uuid[];
begin
  v_ids := array(
    select id from users u
    where lost_account and not exists (select from sessions where user_id = u.id and expires_at > v_now)
    limit p_batch for update skip locked);
  delete from users u
  where id = any(v_ids) and not exists (select from all_members() where user_id = u.id)
    and not exists (select from sessions where user_id = u.id and expires_at > v_now);
  update users u set lost_account = false where id = any(v_ids) and exists (select from all_members() where user_id = u.id);
  return cardinality(v_ids) > 0;
end $$;

-- One step of removing expired accounts: it deletes one's apps or, once their jobs have erased them, the account itself.
-- It also drops old rate limits, idempotency keys, invitations and jobs. Returns whether it found anything to do.
create or replace function prune_tenants(p_batch integer, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_id uuid;
  v_found boolean := false;
begin
  delete from rate_limits where key_hash = any(array(
    select key_hash from rate_limits where resets_at <= v_now limit p_batch for update skip locked));
  v_found := found;
  delete from idempotency_keys where key_hash = any(array(
    select key_hash from idempotency_keys where created_at <= v_now - interval '24 h' limit p_batch for update skip locked));
  v_found := v_found or found;
  delete from invitations where id = any(array(
    select id from invitations where expires_at <= v_now - interval '168 h' limit p_batch for update skip locked));
  v_found := v_found or found;
  delete from jobs where id = any(array(
    select id from jobs where due_at is null and created_at <= v_now - interval '168 h' limit p_batch for update skip locked));
  v_found := v_found or found;

  select id into v_id from tenants t
  where expires_at <= v_now
    and coalesce((select bool_or(deleted_at is null) from apps where tenant_id = t.id), true)
  order by expires_at limit 1 for update skip locked;
  if v_id is null then return v_found; end if;

  perform delete_app(id, v_now)
  from (select id from apps where tenant_id = v_id and deleted_at is null order by id limit p_batch) live;
  if not found then
    -- Users are locked before tenants everywhere else, so this may not wait for one. The next sweep tries again.
    begin
      perform from users where id in (select user_id from all_members() where tenant_id = v_id) for no key update nowait;
    exception when lock_not_available then
      return v_found;
    end;
    update users set lost_account = true where id = any(array(select user_id from all_members() where tenant_id = v_id));
    delete from tenants where id = v_id and not exists (select from apps where tenant_id = v_id);
    if found then
      delete from usage where tenant_id = v_id;
      delete from incidents where tenant_id = v_id;
      delete from jobs where tenant_id = v_id;
      delete from audit_chains where tenant_id = v_id;
      delete from audit_entries where tenant_id = v_id;
    end if;
  end if;
  return true;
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
  v_changed uuid[];
begin
  perform from tenants where id = v_app.tenant_id and coalesce(expires_at > v_now, true) for no key update;
  if not found then return 'account_gone'; end if;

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
  if p_app ? 'expect_every_ms' then
    update apps
    set expect_every_ms = v_app.expect_every_ms, heard_at = case when expect_every_ms is null then v_now else heard_at end
    where id = v_app.id and expect_every_ms is distinct from v_app.expect_every_ms;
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
                                 max_concurrency, rate_per_s, has_rules, alert_after_ms, kind, pull)
  select id, v_app.id, v_app.tenant_id, position, sealed_config, timeout_s, enabled, case when not enabled then v_now end,
         max_concurrency, rate_per_s, has_rules, alert_after_ms, coalesce(kind, 'http'), coalesce(pull, false)
  from jsonb_populate_recordset(null::destinations, p_destinations)
  on conflict (id) do update
  set (position, sealed_config, timeout_s, enabled, max_concurrency, rate_per_s, has_rules, alert_after_ms) = (
        excluded.position, excluded.sealed_config, excluded.timeout_s, excluded.enabled, excluded.max_concurrency,
        excluded.rate_per_s, excluded.has_rules, excluded.alert_after_ms),
      paused_at = case when not excluded.enabled then coalesce(d.paused_at, v_now) end,
      resumed_at = case when excluded.enabled and not d.enabled then v_now else d.resumed_at end,
      unpaused_at = case when excluded.enabled and not d.enabled then v_now else d.unpaused_at end,
      rate_full_at = case when excluded.rate_per_s = d.rate_per_s then d.rate_full_at end;

  -- A destination that the owner has just changed may well work now.
  v_changed := array(select (item ->> 'id')::uuid from jsonb_array_elements(p_destinations) item where item -> 'changed' = 'true');
  perform close_breaker(d, v_now) from destinations d where id = any(v_changed) and breaker_opened_at is not null;
  if v_app.version > 0 then perform bring_forward(v_changed, v_now); end if;
  return 'saved';
end $$;
