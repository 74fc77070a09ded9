-- Sets an account's plan, its suspension or both. A null leaves that one as it is.
create or replace function change_account(p_tenant_id uuid, p_plan text, p_suspended boolean, p_now timestamptz) returns void
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_was_suspended boolean;
begin
  select suspended_at is not null into v_was_suspended from tenants where id = p_tenant_id for no key update;
  if p_plan is not null then
    update tenants set plan = p_plan where id = p_tenant_id;
  end if;
  if p_suspended <> v_was_suspended then
    update tenants set suspended_at = case when p_suspended then v_now end where id = p_tenant_id;
    -- The full lock waits for accepts in flight, and the new version sends every cached route back to the database.
    perform from apps where tenant_id = p_tenant_id and deleted_at is null order by id for update;
    insert into app_versions (app_id, version, replaced_at, source, sealed_config)
    select id, version, v_now, source, sealed_config from apps where tenant_id = p_tenant_id and deleted_at is null;
    update apps set version = version + 1 where tenant_id = p_tenant_id and deleted_at is null;
  end if;
end $$;
