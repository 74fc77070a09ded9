-- Notes that p_key_ids[1] seals from now on, unless stored data needs a key that is not in the list.
-- Returns the ids of such keys.
create or replace function register_sealing_key(p_key_ids text[]) returns text[]
language plpgsql as $$
declare
  v_missing text[];
begin
  lock table sealing_keys in exclusive mode;
  v_missing := array(select key_id from sealing_keys where key_id <> all(p_key_ids));
  if v_missing = '{}' then
    insert into sealing_keys values (p_key_ids[1]) on conflict do nothing;
  end if;
  return v_missing;
end $$;
