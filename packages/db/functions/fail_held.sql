-- Fails up to p_batch deliveries that have been held for their plan's whole retention: by a pause, an open breaker or
-- a pull client that has gone. Returns whether it found any.
create or replace function fail_held(p_quotas jsonb, p_batch integer, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_held record;
  v_ids uuid[];
begin
  for v_held in
    select d.id, new_id(since.at + interval '1 ms') as made_before
    from (select id, tenant_id, least(paused_at, breaker_opened_at) as held_at from destinations
          where least(paused_at, breaker_opened_at) <= v_now - interval '24 h' and deleted_at is null
          union all
          select id, tenant_id, next_due_at from destinations
          where kind = 'pull' and next_due_at <= v_now - interval '24 h' and deleted_at is null) d,
    lateral (select v_now - (p_quotas -> plan ->> 'retentionDays')::integer * interval '24 h' as at
             from tenants where id = d.tenant_id offset 0) since
    where d.held_at <= since.at
  loop
    v_ids := array(
      select delivery_id from (
        (select delivery_id from waiting where destination_id = v_held.id and leased_until is null and not blocked
         order by seq limit p_batch)
        union all
        (select delivery_id from waiting where destination_id = v_held.id and order_hash is not null and blocked
         limit p_batch)
        union all
        select delivery_id from waiting where destination_id = v_held.id and leased_until <= v_now) oldest
      where delivery_id < v_held.made_before);
    continue when v_ids = '{}';

    perform from destinations
    where id = v_held.id
      and (coalesce(paused_at, breaker_opened_at) is not null or (kind = 'pull' and next_due_at <= v_now - interval '24 h'))
    for no key update;
    if found then perform fail_deliveries(v_ids, v_now); end if;
    return true;
  end loop;
  return false;
end $$;
