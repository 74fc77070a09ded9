-- A null p_now changes the stored bytes alone, and leaves the month as it is.
create or replace function add_usage(p_tenant_id uuid, p_accepted bigint, p_over_quota bigint, p_stored_bytes bigint, p_now timestamptz)
returns void
language plpgsql as $$
begin
  insert into usage as u (tenant_id, shard, month, accepted, over_quota, stored_bytes)
  values (p_tenant_id, pg_backend_pid() % 8, coalesce(utc_month(p_now), '-infinity'), p_accepted, p_over_quota, p_stored_bytes)
  on conflict (tenant_id, shard) do update
  set month = greatest(u.month, excluded.month),
      accepted = excluded.accepted + case when excluded.month > u.month then 0 else u.accepted end,
      over_quota = excluded.over_quota + case when excluded.month > u.month then 0 else u.over_quota end,
      stored_bytes = u.stored_bytes + excluded.stored_bytes;
end $$;
