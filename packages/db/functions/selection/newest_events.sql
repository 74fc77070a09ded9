-- The ids of an account's newest events between two ids, both excluded. Null for p_app_id, p_statuses or p_event_type
-- is any. The statuses are as users see them.
--
-- An index holds the events of one app and one stored status in id order, so this reads the head of each such run,
-- and seldom an event that does not match. Each query names its index by ordering on that index's first column, which
-- `= any` keeps the planner from dropping. Left to itself, it would walk all events whenever it took a filter for common.
create or replace function newest_events(
  p_tenant_id uuid, p_app_id uuid, p_statuses text[], p_event_type text, p_after uuid, p_before uuid, p_limit integer)
returns uuid[]
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set enable_incremental_sort = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_after uuid := coalesce(p_after, '00000000-0000-0000-0000-000000000000');
  v_before uuid := coalesce(p_before, 'ffffffff-ffff-ffff-ffff-ffffffffffff');
  v_app_ids uuid[];
  v_held uuid[];
  v_wholly_held uuid[];
  v_status text;
  v_app_id uuid;
  v_unheld_ids uuid[];
  v_oldest_ids uuid[];
  v_run uuid[];
  v_ids uuid[] := '{}';
begin
  if p_app_id is null and p_statuses is null and p_event_type is null then
    return array(
      select id from events e
      where tenant_id = any(array[p_tenant_id]) and id > v_after and id < v_before
        and (select deleted_at is null from apps where id = e.app_id)
      order by tenant_id desc, id desc limit p_limit);
  end if;

  if p_statuses is null and p_event_type is not null then
    foreach v_app_id in array live_app_ids(p_tenant_id, p_app_id) loop
      v_run := array(
        select id from events
        where type_in_app(event_type, app_id) = any(array[type_in_app(p_event_type, v_app_id)])
          and id > v_after and id < v_before and event_type = p_event_type and app_id = v_app_id
        order by type_in_app(event_type, app_id) desc, id desc limit p_limit);
      continue when v_run = '{}';
      v_ids := array(select id from unnest(v_ids || v_run) id order by id desc limit p_limit);
      v_after := coalesce(v_ids[p_limit], v_after);
    end loop;
    return v_ids;
  end if;

  v_held := apps_held(p_tenant_id, false);
  v_wholly_held := apps_held(p_tenant_id, true);

  -- Once the page is full, only newer ids are read. Queued comes last, as every delivered event leaves a dead entry there.
  foreach v_status in array array['success', 'failed', 'rejected', 'quota_exceeded', 'retrying', 'queued'] loop
    continue when not (p_statuses && array[v_status, case when v_status in ('queued', 'retrying') then 'circuit_open' end]);
    -- These have an index for the whole account, so its apps need not be visited one by one.
    if p_app_id is null and p_event_type is null and v_status in ('failed', 'rejected', 'quota_exceeded') then
      v_run := array(
        select id from events e
        where tenant_id = any(array[p_tenant_id]) and status = v_status and status not in ('queued', 'success')
          and id > v_after and id < v_before and (select deleted_at is null from apps where id = e.app_id)
        order by tenant_id desc, status desc, id desc limit p_limit);
      v_ids := array(select id from unnest(v_ids || v_run) id order by id desc limit p_limit);
      v_after := coalesce(v_ids[p_limit], v_after);
      continue;
    end if;

    v_app_ids := coalesce(v_app_ids, live_app_ids(p_tenant_id, p_app_id));
    foreach v_app_id in array v_app_ids loop
      continue when not case when v_status in ('queued', 'retrying') and v_app_id = any(v_held)
                             then 'circuit_open' = any(p_statuses) or (v_status = any(p_statuses) and v_app_id <> all(v_wholly_held))
                             else v_status = any(p_statuses) end;
      -- Beside an open breaker nearly every waiting event is held, so the few others are found from the other side.
      v_unheld_ids := case when v_status in ('queued', 'retrying') and v_app_id = any(v_held) and 'circuit_open' <> all(p_statuses)
                           then events_waiting_unheld(v_app_id) end;
      if v_unheld_ids is not null then
        v_run := array(
          select id from (select * from events where id = any(v_unheld_ids) offset 0) unheld
          where status = v_status and id > v_after and id < v_before and not has_held_delivery(id)
            and (p_event_type is null or event_type = p_event_type));
      elsif p_event_type is null and v_status = 'success' then
        v_run := array(
          select id from events where status = 'success' and app_id = any(array[v_app_id]) and id > v_after and id < v_before
          order by app_id desc, id desc limit p_limit);
      elsif p_event_type is null then
        v_run := array(
          select id from events
          where status = any(array[v_status]) and status <> 'success' and app_id = v_app_id and id > v_after and id < v_before
            and (p_statuses is null or shown_status(status, id, app_id, v_held, v_wholly_held) = any(p_statuses))
          order by status desc, id desc limit p_limit);
      elsif v_status not in ('queued', 'success') then
        v_run := array(
          select id from events
          where type_in_app(event_type, app_id) = any(array[type_in_app(p_event_type, v_app_id)])
            and status = v_status and status not in ('queued', 'success') and id > v_after and id < v_before
            and event_type = p_event_type and app_id = v_app_id
            and shown_status(status, id, app_id, v_held, v_wholly_held) = any(p_statuses)
          order by type_in_app(event_type, app_id) desc, id desc limit p_limit);
      else
        -- These two share an index, which spares every event a second entry. Where few have the status, those are read instead.
        v_oldest_ids := oldest_events(v_app_id, array[v_status], v_after, v_before, 200);
        if cardinality(v_oldest_ids) < 200 then
          v_run := array(
            select id from (select * from events where id = any(v_oldest_ids) offset 0) few
            where event_type = p_event_type and shown_status(status, id, app_id, v_held, v_wholly_held) = any(p_statuses));
        else
          v_run := array(
            select id from events
            where type_in_app(event_type, app_id) = any(array[type_in_app(p_event_type, v_app_id)])
              and id >= v_oldest_ids[1] and id < v_before and event_type = p_event_type and app_id = v_app_id and status = v_status
              and shown_status(status, id, app_id, v_held, v_wholly_held) = any(p_statuses)
            order by type_in_app(event_type, app_id) desc, id desc limit p_limit);
        end if;
      end if;
      continue when v_run = '{}';
      v_ids := array(select id from unnest(v_ids || v_run) id order by id desc limit p_limit);
      v_after := coalesce(v_ids[p_limit], v_after);
    end loop;
  end loop;
  return v_ids;
end $$;
