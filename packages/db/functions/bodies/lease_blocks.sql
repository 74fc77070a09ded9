-- Leases blocks in order to rewrite or remove them. One that another process is writing comes back with no fence,
-- and one that is gone does not come back.
create or replace function lease_blocks(p_ids uuid[], p_lease_ms integer, p_now timestamptz)
returns table (id uuid, fence integer, tenant_id uuid, app_id uuid, stage text, event_ids uuid[], sealed bytea)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
begin
  -- The bucket is changed next, so a crash must not undo what this has read.
  perform wait_for_the_disk();
  perform from blocks where id = any(p_ids) order by id for update;
  return query
  select id, null::integer, tenant_id, app_id, stage, '{}'::uuid[], null::bytea
  from blocks where id = any(p_ids) and leased_until > v_now;
  return query
  update blocks set leased_until = v_now + p_lease_ms * interval '1 ms', fence = fence + 1
  where id = any(p_ids) and coalesce(leased_until <= v_now, true)
  returning id, fence, tenant_id, app_id, stage, event_ids, sealed;
end $$;
