-- Ends deliveries that are still waiting, as failed. The caller has locked their destinations.
create or replace function fail_deliveries(p_delivery_ids uuid[], p_now timestamptz) returns void
language plpgsql as $$
declare
  v_event_ids uuid[] := array(select event_of_delivery(id) from unnest(p_delivery_ids) id);
begin
  perform from events where id = any(v_event_ids) order by id for no key update;
  perform give_deliveries_rows(v_event_ids);
  perform withdraw(p_delivery_ids, p_now);

  with failed as (
    update deliveries set status = 'failed' where id = any(p_delivery_ids) and status in ('queued', 'retrying')
    returning event_id)
  select array_agg(event_id) into v_event_ids from failed;
  perform refresh_events(v_event_ids, p_now);
end $$;
