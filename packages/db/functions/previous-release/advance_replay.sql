-- The release before has this function pick a replay's events. It leaves alone a replay that a later release started,
-- whose selection it cannot read.
create or replace function advance_replay(p_id uuid, p_window integer, p_max_scanned integer, p_routing jsonb, p_quotas jsonb, p_now timestamptz)
returns table (destination_ids uuid[], more boolean, replayed_app_id uuid, unrouted_ids uuid[])
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_step record;
  r replays;
  v_scanned uuid[];
  v_ids uuid[];
  v_scanned_to uuid;
begin
  if (select sealed_input is not null from jobs where id = p_id) then return; end if;
  select * into v_step from advance_replay(p_id, p_window, null::jsonb, p_quotas, p_now);
  if not found then return; end if;
  select * into r from replays where id = p_id;
  if v_step.room <= 0 then
    return query select '{}'::uuid[], false, r.app_id, '{}'::uuid[];
    return;
  end if;

  v_scanned := oldest_events(r.app_id, null, r.cursor, r.end_id, p_max_scanned);
  v_ids := array(
    select id from events
    where id = any(v_scanned) and (r.event_type is null or event_type = r.event_type)
      and shown_status(status, id, app_id, (select apps_held(r.tenant_id, false)), (select apps_held(r.tenant_id, true)))
          = any(r.statuses)
    order by id limit v_step.room);
  v_scanned_to := coalesce(v_ids[v_step.room], v_scanned[p_max_scanned]);

  if v_ids = '{}' or routing_is_current(r.app_id, null) then
    p_routing := null;
  elsif not routing_is_current(r.app_id, p_routing) or not p_routing -> 'events' ? v_ids[1]::text then
    return query select '{}'::uuid[], false, r.app_id, v_ids;
    return;
  elsif not p_routing -> 'events' ?& v_ids::text[] then
    v_ids := v_ids[1:(select min(place) - 1 from unnest(v_ids) with ordinality picked (id, place)
                      where not p_routing -> 'events' ? id::text)];
    v_scanned_to := v_ids[cardinality(v_ids)];
  end if;

  return query
  select step.destination_ids, step.room > 0, r.app_id, '{}'::uuid[]
  from advance_replay(
    p_id, p_window, jsonb_build_object('afterId', r.cursor, 'ids', v_ids, 'scannedTo', v_scanned_to, 'routing', p_routing),
    p_quotas, p_now) step;
end $$;
