create or replace function has_held_delivery(p_event_id uuid) returns boolean
language plpgsql stable as $$
begin
  return exists (
    select from deliveries l
    where event_id = p_event_id and status in ('queued', 'retrying')
      and (select breaker_opened_at is not null from destinations where id = l.destination_id));
end $$;
