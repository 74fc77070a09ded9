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
