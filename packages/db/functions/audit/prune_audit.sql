-- Removes one account's oldest entries that are past p_kept_ms, and notes where its chain now begins.
-- Returns whether it found any.
create or replace function prune_audit(p_kept_ms bigint, p_batch integer, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off
as $$
declare
  v_before timestamptz := coalesce(p_now, clock_timestamp()) - p_kept_ms * interval '1 ms';
  v_tenant_id uuid;
begin
  select tenant_id into v_tenant_id from audit_entries where stored_at < v_before order by stored_at limit 1;
  if not found then return false; end if;
  perform from audit_chains where tenant_id = v_tenant_id for update;
  with pruned as (
    delete from audit_entries where id = any(array(
      select id from audit_entries where tenant_id = v_tenant_id and stored_at < v_before order by seq limit p_batch))
    returning seq, link, stored_at)
  update audit_chains set pruned_seq = last.seq, pruned_link = last.link, pruned_stored_at = last.stored_at
  from (select * from pruned where seq is not null order by seq desc limit 1) last
  where tenant_id = v_tenant_id;
  return true;
end $$;
