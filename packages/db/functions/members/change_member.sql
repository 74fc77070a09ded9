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
