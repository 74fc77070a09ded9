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
