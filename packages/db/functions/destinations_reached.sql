-- The destinations that have accepted this event, at any time.
create or replace function destinations_reached(p_event_id uuid) returns uuid[]
language plpgsql stable as $$
begin
  return array(select distinct destination_id from deliveries_of(p_event_id) where status = 'success' order by 1);
end $$;
