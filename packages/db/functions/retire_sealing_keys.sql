-- Follows a pass, begun at p_unused_since, that found nothing under another key. If one has been held since
-- then, an envelope may have been written behind the pass, and nothing is forgotten.
create or replace function retire_sealing_keys(p_kept_key_id text, p_unused_since timestamptz) returns boolean
language plpgsql as $$
begin
  lock table sealing_keys in exclusive mode;
  if exists (select from sealing_keys where key_id <> p_kept_key_id and held_until >= p_unused_since) then
    return false;
  end if;
  insert into sealing_keys (key_id) values (p_kept_key_id) on conflict do nothing;
  delete from sealing_keys where key_id <> p_kept_key_id;
  return true;
end $$;
