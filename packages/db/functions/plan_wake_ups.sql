-- For a host that is woken by messages: which of these destinations need a message, and after how long.
--
-- Work that could be claimed now gets one at once. Later work gets a delayed one, unless an earlier one is already on
-- its way, so messages never circle while work waits.
--
-- The end of a lease needs no message: its holder settles it, or crashes and has its own message come back. The
-- destinations of messages that have come back are in p_watch_leases.
create or replace function plan_wake_ups(
  p_destination_ids uuid[], p_watch_leases uuid[], p_max_leased integer, p_max_delay_ms integer, p_now timestamptz,
  p_kinds text[] default '{http}', p_known_needs text[] default '{}')
returns table (destination_id uuid, delay_ms integer, slow boolean)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_now timestamptz;
  v_destination destinations;
  v_at timestamptz;
begin
  perform from destinations where id = any(p_destination_ids) order by id for no key update;
  v_now := coalesce(p_now, clock_timestamp());

  for v_destination in
    select * from destinations d
    where id = any(p_destination_ids) and kind = any(p_kinds) and needs <@ p_known_needs
      and (select coalesce(expires_at > v_now, true) from tenants where id = d.tenant_id)
  loop
    v_at := next_work(v_destination, p_max_leased, v_destination.id = any(p_watch_leases), v_now);
    continue when v_at is null;
    if v_at <= v_now then
      return query select v_destination.id, 0, v_destination.slow;
      continue;
    end if;

    v_at := least(v_at, v_now + p_max_delay_ms * interval '1 ms');
    continue when v_destination.next_wake_at > v_now and v_destination.next_wake_at <= v_at;

    update destinations set next_wake_at = v_at where id = v_destination.id;
    return query select v_destination.id, ceil(extract(epoch from v_at - v_now) * 1000)::integer, v_destination.slow;
  end loop;
end $$;
