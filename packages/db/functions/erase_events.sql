-- The only way that an event's rows leave the database. The caller has withdrawn its deliveries, or is deleting
-- its whole app.
create or replace function erase_events(p_event_ids uuid[]) returns void
language plpgsql as $$
declare
  v_delivery_ids uuid[];
  v_freed record;
begin
  perform from events where id = any(p_event_ids) order by id for update;
  v_delivery_ids := array(select id from unnest(p_event_ids) event_id, deliveries_of(event_id));

  delete from waiting where delivery_id = any(v_delivery_ids) and not withdrawn;
  delete from attempts where delivery_id = any(v_delivery_ids);
  delete from deliveries where event_id = any(p_event_ids);
  delete from duplicates where event_id = any(p_event_ids);
  delete from search_keys where event_id = any(p_event_ids);
  perform erase_bodies(p_event_ids);
  for v_freed in
    with erased as (delete from events where id = any(p_event_ids) returning tenant_id, app_id, status, body_bytes)
    select tenant_id, sum(body_bytes) as bytes from erased
    where status <> 'rejected' and (select built_in is null from apps where id = erased.app_id)
    group by tenant_id order by tenant_id
  loop
    perform add_usage(v_freed.tenant_id, 0, 0, -v_freed.bytes, null);
  end loop;
end $$;
