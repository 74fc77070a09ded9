create or replace function routing_is_current(p_app_id uuid, p_routing jsonb) returns boolean
language plpgsql stable as $$
begin
  return not exists (select from destinations where app_id = p_app_id and deleted_at is null and has_rules)
         or coalesce((select version from apps where id = p_app_id) = (p_routing ->> 'version')::integer, false);
end $$;
