-- Follows a write to the bucket that was not recorded. Its writer's lease may have run out, so it may have replaced newer
-- contents, or brought back an object that was removed. The raised fence keeps today's writer from calling the block clean.
create or replace function doubt_block(p_block jsonb, p_lease_ms integer, p_now timestamptz) returns void
language plpgsql as $$
begin
  insert into blocks as b (id, tenant_id, app_id, stage, event_ids, stray_ids, plain_bytes, key_id, stale_since, leased_until, fence)
  select id, tenant_id, app_id, stage, '{}', stray_ids, plain_bytes, key_id, clock_timestamp(),
         coalesce(p_now, clock_timestamp()) + p_lease_ms * interval '1 ms', 1
  from jsonb_populate_record(null::blocks, p_block)
  on conflict (id) do update
  set fence = b.fence + 1, stale_since = coalesce(b.stale_since, excluded.stale_since),
      stray_ids = array(select unnest(b.stray_ids || excluded.stray_ids) except select unnest(b.event_ids));
end $$;
