-- The first column of the indexes by type. It must stay equal to TYPE_IN_APP in src/schema/events.ts.
create or replace function type_in_app(p_event_type text, p_app_id uuid) returns bigint
language sql immutable as $$
  select hashtextextended(p_event_type, uuid_hash_extended(p_app_id, 0))
$$;
