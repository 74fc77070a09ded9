-- Up to p_limit destinations that may have work now: one of each account, then a second of each, and so on. The
-- order is shuffled anew by each call, so those left out soon have their turn.
--
-- It reads a bounded number from both ends of the line, so work that has just fallen due is seen behind any backlog.
create or replace function due_destinations(p_kinds text[], p_limit integer, p_now timestamptz)
returns table (id uuid, tenant_id uuid)
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_seed bigint := extract(epoch from v_now) * 1000;
begin
  return query
  with due as not materialized (
    select id, tenant_id, kind, next_due_at from destinations
    where next_due_at <= v_now and deleted_at is null)
  select id, tenant_id
  from unnest(p_kinds) wanted, lateral (
    (select id, tenant_id from due where kind = wanted order by next_due_at limit 2 * p_limit)
    union
    (select id, tenant_id from due where kind = wanted order by next_due_at desc limit 2 * p_limit)) ends
  order by row_number() over (partition by tenant_id order by uuid_hash_extended(id, v_seed)),
           uuid_hash_extended(tenant_id, v_seed)
  limit p_limit;
end $$;
