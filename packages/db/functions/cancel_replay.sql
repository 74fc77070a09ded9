-- Stops a range replay, and takes back the deliveries that it has queued and that have not begun, so that
-- their events are as they were. Returns how many of today's replays it had reserved and will not make.
create or replace function cancel_replay(p_tenant_id uuid, p_id uuid, p_now timestamptz) returns integer
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_replay replays;
  v_delivery_ids uuid[];
  v_destination_ids uuid[];
  v_event_ids uuid[];
  v_unstarted uuid[];
begin
  select * into v_replay from replays where id = p_id and tenant_id = p_tenant_id and status = 'running' for no key update;
  if not found then return 0; end if;
  -- By event, since deliveries that are ignored for status are not among the pending.
  select array_agg(id), array_agg(destination_id), array_agg(event_id) into v_delivery_ids, v_destination_ids, v_event_ids
  from deliveries
  where event_id = any(array(select event_id from deliveries where id = any(v_replay.pending))) and replay_id = p_id;
  perform from destinations where id = any(v_destination_ids) order by id for no key update;
  perform from events where id = any(v_event_ids) order by id for no key update;

  v_unstarted := array(
    select id from deliveries l
    where id = any(v_delivery_ids) and status = 'queued' and not owed
      and (select fence = 0 from waiting where delivery_id = l.id));
  perform remove_waiting(v_unstarted);
  with dropped as (delete from deliveries where id = any(v_unstarted) returning event_id, destination_id)
  update deliveries l set counts = true, replaced_in_replay = null
  where event_id = any(v_event_ids) and replaced_in_replay = p_id and event_id in (select event_id from dropped)
    and ((event_id, destination_id) in (select event_id, destination_id from dropped)
         or (select deleted_at is not null from destinations where id = l.destination_id));
  perform refresh_events(v_event_ids, v_now);
  perform bring_forward(v_destination_ids, v_now);

  v_replay.pending := array(select id from unnest(v_replay.pending) id where id <> all(v_unstarted));
  update replays set status = 'cancelled', cursor = null, pending = v_replay.pending where id = p_id;
  if (v_replay.created_at at time zone 'UTC')::date <> (v_now at time zone 'UTC')::date then return 0; end if;
  return greatest(v_replay.total - v_replay.delivered - v_replay.failed
                  - (select count(distinct event_id) from deliveries where id = any(v_replay.pending)), 0);
end $$;
