-- An event's sealed request, or null once it has been erased.
create or replace function read_body(p_event_id uuid) returns bytea
language plpgsql stable
set enable_seqscan = off
as $$
begin
  return (select sealed from payloads where event_id = p_event_id);
end $$;
