-- The account's apps that are not deleted: all of them, or the one named.
create or replace function live_app_ids(p_tenant_id uuid, p_app_id uuid) returns uuid[]
language plpgsql stable as $$
begin
  return array(
    select id from (
      select id, tenant_id, deleted_at from apps where id = p_app_id
      union all
      select id, tenant_id, deleted_at from apps where tenant_id = p_tenant_id and p_app_id is null offset 0) chosen
    where tenant_id = p_tenant_id and deleted_at is null);
end $$;
