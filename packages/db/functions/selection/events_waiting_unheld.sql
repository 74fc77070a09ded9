-- The events that wait for those of an app's destinations whose breaker is closed. Null if they are too many to list.
create or replace function events_waiting_unheld(p_app_id uuid) returns uuid[]
language plpgsql stable as $$
declare
  v_ids uuid[] := array(select id from destinations where app_id = p_app_id and breaker_opened_at is null);
begin
  if (select sum(backlog_of(id)) from unnest(v_ids) id) > 2000 then return null; end if;
  return array(
    select event_of_delivery(delivery_id) from (
      select delivery_id from waiting where destination_id = any(v_ids) and leased_until is null and not blocked
      union all
      select delivery_id from waiting where destination_id = any(v_ids) and leased_until is not null
      union all
      select delivery_id from waiting where destination_id = any(v_ids) and order_hash is not null and blocked) waits);
end $$;
