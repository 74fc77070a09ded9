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
  update invitations set email = null where email = (select email from users where id = p_user_id);
  delete from memberships where user_id = p_user_id;
  delete from users where id = p_user_id;
  return true;
end $$;
