-- Most events have one delivery, which then needs no row: it has its event's status, and its event's id with 8 as the version.
create or replace function only_delivery_id(p_event_id uuid) returns uuid
language sql immutable as $$
  select overlay(p_event_id::text placing '8' from 15)::uuid
$$;
