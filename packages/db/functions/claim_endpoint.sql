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
