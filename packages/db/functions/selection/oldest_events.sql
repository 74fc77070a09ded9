-- The ids of an app's oldest events between two ids, both excluded. The statuses are as stored, and null is any.
-- Each query names its index as those of newest_events do.
create or replace function oldest_events(p_app_id uuid, p_statuses text[], p_after uuid, p_before uuid, p_limit integer)
returns uuid[]
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set enable_incremental_sort = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_after uuid := coalesce(p_after, '00000000-0000-0000-0000-000000000000');
  v_before uuid := coalesce(p_before, 'ffffffff-ffff-ffff-ffff-ffffffffffff');
  v_status text;
  v_run uuid[];
  v_ids uuid[] := '{}';
begin
  if p_statuses is null then
    return array(
      select id from events where app_id = any(array[p_app_id]) and id > v_after and id < v_before
      order by app_id, id limit p_limit);
  end if;
  foreach v_status in array p_statuses loop
    if v_status = 'success' then
      v_run := array(
        select id from events where status = 'success' and app_id = any(array[p_app_id]) and id > v_after and id < v_before
        order by app_id, id limit p_limit);
    else
      v_run := array(
        select id from events
        where status = any(array[v_status]) and status <> 'success' and app_id = p_app_id and id > v_after and id < v_before
        order by status, id limit p_limit);
    end if;
    v_ids := array(select id from unnest(v_ids || v_run) id order by id limit p_limit);
    v_before := coalesce(v_ids[p_limit], v_before);
  end loop;
  return v_ids;
end $$;
