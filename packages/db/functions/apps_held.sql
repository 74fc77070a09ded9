-- The apps of an account with an open breaker: on any destination, or on every one.
create or replace function apps_held(p_tenant_id uuid, p_wholly boolean) returns uuid[]
language plpgsql stable as $$
begin
  return array(
    select app_id from destinations held
    where tenant_id = p_tenant_id and breaker_opened_at is not null and deleted_at is null
      and not (p_wholly and exists (
        select from destinations where app_id = held.app_id and deleted_at is null and breaker_opened_at is null)));
end $$;
