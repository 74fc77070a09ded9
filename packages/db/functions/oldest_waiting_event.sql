-- The event that has waited longest for a destination.
create or replace function oldest_waiting_event(p_destination_id uuid) returns events
language sql stable as $$
  select e from events e where id = (select event_of_delivery((
    select delivery_id from (
      (select delivery_id, seq from waiting
       where destination_id = p_destination_id and leased_until is null and not blocked order by seq limit 1)
      union all
      select delivery_id, seq from waiting
      where destination_id = p_destination_id and leased_until is not null and not withdrawn) heads
    order by seq limit 1)))
$$;
