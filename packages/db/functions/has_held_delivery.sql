create or replace function has_held_delivery(p_event_id uuid) returns boolean
language plpgsql stable as $$
begin
  return exists (
    select from deliveries_of(p_event_id) l
    where status in ('queued', 'retrying')
      and (select breaker_opened_at is not null from destinations where id = l.destination_id));
end $$;
