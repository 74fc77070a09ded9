-- Keeps a reseal from retiring these keys for p_for_ms, as envelopes under them may still be written.
create or replace function hold_sealing_keys(p_key_ids text[], p_for_ms integer, p_now timestamptz) returns void
language plpgsql as $$
begin
  lock table sealing_keys in exclusive mode;
  insert into sealing_keys (key_id) values (p_key_ids[1]) on conflict do nothing;
  update sealing_keys set held_until = greatest(held_until, coalesce(p_now, clock_timestamp()) + p_for_ms * interval '1 ms')
  where key_id = any(p_key_ids);
end $$;
