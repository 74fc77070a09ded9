-- Whether a person is an owner, and keeps them so until the statement ends. Null, for nobody, always is.
create or replace function is_still_owner(p_tenant_id uuid, p_user_id uuid) returns boolean
language plpgsql as $$
begin
  if p_user_id is null then return true; end if;
  perform from tenants where id = p_tenant_id for share;
  return exists (select from all_members() where tenant_id = p_tenant_id and user_id = p_user_id and role = 'owner');
end $$;
