-- Removes the sealed requests of these events, which the caller has locked.
create or replace function erase_bodies(p_event_ids uuid[]) returns void
language plpgsql as $$
begin
  delete from payloads where event_id = any(p_event_ids);
end $$;
