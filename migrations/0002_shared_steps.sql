-- Every function takes row locks in this order, and within a table by id:
--   tenants, replays, apps, destinations, events, waiting.
-- It locks first and reads afterwards, since each statement in it takes a fresh snapshot.
--
-- Functions that a host calls turn off every plan but index lookups. Their plans are cached, and one
-- made while a table was empty would otherwise scan it when it holds a million rows.

-- A version 7 UUID: the time in milliseconds, then random bits.
create function new_id(p_at timestamptz) returns uuid
language sql volatile as $$
  select (lpad(to_hex(floor(extract(epoch from p_at) * 1000)::bigint), 12, '0')
          || '7' || substr(gen_random_uuid()::text, 16, 3)
          || translate(right(gen_random_uuid()::text, 17), '-', ''))::uuid
$$;

-- Says that these destinations have work at p_at. The caller holds at least a key-share lock on each,
-- which keeps claim from moving next_due_at back while the work is still uncommitted.
create function bring_forward(p_destination_ids uuid[], p_at timestamptz) returns void
language plpgsql as $$
declare
  v_late uuid[] := array(
    select id from destinations
    where id = any(p_destination_ids) and coalesce(next_due_at > p_at, true)
    order by id for no key update);
begin
  if v_late <> '{}' then
    update destinations set next_due_at = p_at where id = any(v_late);
  end if;
end $$;

-- When a destination next has work: a waiting delivery falls due, or a lease runs out.
create function earliest_work(p_destination_id uuid) returns timestamptz
language plpgsql stable as $$
begin
  return least(
    (select due_at from waiting where destination_id = p_destination_id and leased_until is null
     order by due_at limit 1),
    (select leased_until from waiting where destination_id = p_destination_id and leased_until is not null
     order by leased_until limit 1));
end $$;

-- Gives each event, which the caller has locked, the worst status among the deliveries that count.
create function refresh_events(p_event_ids uuid[], p_now timestamptz) returns void
language plpgsql as $$
begin
  update events e
  set (status, finished_at) = (
    select case when bool_or(d.status = 'failed') then 'failed'
                when bool_or(d.status = 'retrying') then 'retrying'
                when bool_or(d.status = 'queued') then 'queued'
                else 'success' end,
           case when bool_or(d.status in ('queued', 'retrying')) then null else p_now end
    from deliveries d where d.event_id = e.id and d.counts)
  where e.id = any(p_event_ids);
end $$;

-- Ends deliveries that are still waiting, as failed.
create function fail_deliveries(p_delivery_ids uuid[], p_now timestamptz) returns void
language plpgsql as $$
declare
  v_event_ids uuid[];
begin
  perform from events where id = any(array(select event_id from deliveries where id = any(p_delivery_ids)))
  order by id for no key update;

  with ended as (delete from waiting where delivery_id = any(p_delivery_ids) returning delivery_id),
  failed as (update deliveries set status = 'failed' where id = any(array(select delivery_id from ended))
             returning event_id)
  select array_agg(event_id) into v_event_ids from failed;

  perform refresh_events(v_event_ids, p_now);
end $$;

-- The only way that an event's rows leave the database.
create function erase_events(p_event_ids uuid[]) returns void
language plpgsql as $$
declare
  v_delivery_ids uuid[];
begin
  perform from events where id = any(p_event_ids) order by id for update;
  v_delivery_ids := array(select id from deliveries where event_id = any(p_event_ids));

  delete from waiting where delivery_id = any(v_delivery_ids);
  delete from attempts where delivery_id = any(v_delivery_ids);
  delete from deliveries where id = any(v_delivery_ids);
  delete from payloads where event_id = any(p_event_ids);
  delete from events where id = any(p_event_ids);
end $$;
