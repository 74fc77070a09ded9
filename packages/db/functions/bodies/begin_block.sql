-- Makes the row of a packed block before any event names it. If its writer never finishes, the row is left empty and
-- stale, which is how an object that a crash left in the bucket is found and removed.
create or replace function begin_block(p_block jsonb, p_sealed bytea, p_lease_ms integer, p_now timestamptz) returns void
language plpgsql as $$
begin
  perform wait_for_the_disk();
  insert into blocks (id, tenant_id, app_id, stage, event_ids, plain_bytes, key_id, sealed, stale_since, leased_until)
  select id, tenant_id, app_id, stage, '{}', plain_bytes, key_id, p_sealed, clock_timestamp(),
         coalesce(p_now, clock_timestamp()) + p_lease_ms * interval '1 ms'
  from jsonb_populate_record(null::blocks, p_block);
end $$;
