-- Makes the row of a packed block before any event names it. If its writer never finishes, the row is left empty and
-- stale, which is how an object that a crash left in the bucket is found and removed.
-- Returns false if one of its events is erased or being erased, since that erasure would not find this block.
create or replace function begin_block(p_block jsonb, p_sealed bytea, p_lease_ms integer, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_block blocks := jsonb_populate_record(null::blocks, p_block);
begin
  perform wait_for_the_disk();
  if (select count(*) from (select from events where id = any(v_block.stray_ids) for key share skip locked) kept)
     < cardinality(v_block.stray_ids) then
    return false;
  end if;
  insert into blocks (id, tenant_id, app_id, stage, event_ids, stray_ids, plain_bytes, key_id, sealed, stale_since, leased_until)
  values (v_block.id, v_block.tenant_id, v_block.app_id, v_block.stage, '{}', v_block.stray_ids, v_block.plain_bytes,
          v_block.key_id, p_sealed, clock_timestamp(), coalesce(p_now, clock_timestamp()) + p_lease_ms * interval '1 ms');
  return true;
end $$;
