create or replace function usage_of(p_tenant_id uuid, p_now timestamptz, out accepted bigint, out over_quota bigint, out stored_bytes bigint)
language plpgsql stable as $$
begin
  select coalesce(sum(u.accepted) filter (where u.month = utc_month(p_now)), 0),
         coalesce(sum(u.over_quota) filter (where u.month = utc_month(p_now)), 0),
         coalesce(sum(u.stored_bytes), 0)
  into accepted, over_quota, stored_bytes
  from usage u where u.tenant_id = p_tenant_id;
end $$;
