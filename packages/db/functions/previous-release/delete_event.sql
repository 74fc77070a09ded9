-- The release before erases one event at a time.
create or replace function delete_event(p_event_id uuid, p_now timestamptz) returns uuid[]
language sql as $$
  select destination_ids from delete_events((select app_id from events where id = p_event_id), array[p_event_id], p_now)
$$;
