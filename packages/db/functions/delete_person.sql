-- Deletes a person with their email, logins and sessions. Returns false, and does nothing, if they belong to an account
-- that has not been deleted.
create or replace function delete_person(p_user_id uuid, p_now timestamptz) returns boolean
language plpgsql as $$
begin
  perform from users where id = p_user_id for update;
  if exists (select from memberships m join tenants t on t.id = m.tenant_id
             where m.user_id = p_user_id and coalesce(t.expires_at > coalesce(p_now, clock_timestamp()), true)) then
    return false;
  end if;
  delete from memberships where user_id = p_user_id;
  delete from users where id = p_user_id;
  return true;
end $$;
