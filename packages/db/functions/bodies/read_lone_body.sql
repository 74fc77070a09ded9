-- The sealed request of an event that is in no block, or null once it has been erased.
create or replace function read_lone_body(p_event_id uuid) returns bytea
language plpgsql stable
set enable_seqscan = off
as $$
begin
  return (select sealed from payloads where event_id = p_event_id);
end $$;
