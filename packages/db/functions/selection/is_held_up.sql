-- Whether a queued event is more than a moment from its first attempt.
create or replace function is_held_up(p_event_id uuid, p_now timestamptz) returns boolean
language plpgsql stable as $$
begin
  return exists (
    select from deliveries_of(p_event_id)
    where status = 'queued' and not aside
      and (waiting_for(id, p_now) ->> 'reason' <> 'in_line'
           or time_of_id(id) < coalesce(p_now, clock_timestamp()) - interval '1 min'));
end $$;
