-- Gives the account with this claim token to a person. Returns 'claimed', or why not: 'unknown', 'used',
-- 'expired', or 'full' when the person has p_max_accounts already. It locks users before tenants.
create function claim_endpoint(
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

  if (select count(*) from memberships m join tenants t on t.id = m.tenant_id
      where m.user_id = p_user_id and coalesce(t.expires_at > v_now, true)) >= p_max_accounts then
    return 'full';
  end if;

  insert into memberships (tenant_id, user_id, claimed_at) values (v_tenant.id, p_user_id, v_now);
  update tenants set expires_at = null where id = v_tenant.id;
  if p_revoke_keys then
    update api_keys set revoked_at = v_now where tenant_id = v_tenant.id and revoked_at is null;
  end if;
  return 'claimed';
end $$;

-- Sets a person's password, adding one if they came by GitHub, and ends their sessions.
-- Returns their id, or null if nobody has this email.
create function reset_password(p_email text, p_password_hash text, p_now timestamptz) returns uuid
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_user_id uuid;
begin
  select id into v_user_id from users where email = p_email for no key update;
  if not found then return null; end if;

  insert into logins (id, user_id, provider_id, provider_user_id, password_hash, created_at, updated_at)
  values (new_id(v_now), v_user_id, 'credential', v_user_id::text, p_password_hash, v_now, v_now)
  on conflict (provider_id, provider_user_id) do update set password_hash = p_password_hash, updated_at = v_now;
  delete from sessions where user_id = v_user_id;
  return v_user_id;
end $$;

-- Starts a session, and drops the person's expired ones and those past the newest p_max_sessions.
-- p_password_hash is what their password was checked against, if it was. Returns false if that has been
-- replaced meanwhile, so that a sign-in in flight cannot outlive a reset.
create function start_session(
  p_id uuid, p_user_id uuid, p_token_hash text, p_password_hash text, p_lifetime_s integer, p_max_sessions integer,
  p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
begin
  perform from users where id = p_user_id for no key update;
  if p_password_hash is not null
     and not exists (select from logins where user_id = p_user_id and password_hash = p_password_hash) then
    return false;
  end if;

  delete from sessions where user_id = p_user_id and id <> all(array(
    select id from sessions where user_id = p_user_id and expires_at > v_now
    order by id desc limit p_max_sessions - 1));
  insert into sessions (id, user_id, token_hash, created_at, expires_at)
  values (p_id, p_user_id, p_token_hash, v_now, v_now + p_lifetime_s * interval '1 s');
  return true;
end $$;

-- Replaces a password that has just been checked against p_old_hash, and ends every session but one.
-- Returns false if it has been replaced meanwhile.
create function change_password(
  p_user_id uuid, p_old_hash text, p_new_hash text, p_kept_token_hash text, p_now timestamptz) returns boolean
language plpgsql as $$
begin
  perform from users where id = p_user_id for no key update;
  update logins set password_hash = p_new_hash, updated_at = coalesce(p_now, clock_timestamp())
  where user_id = p_user_id and password_hash = p_old_hash;
  if not found then return false; end if;

  delete from sessions where user_id = p_user_id and token_hash <> p_kept_token_hash;
  return true;
end $$;
