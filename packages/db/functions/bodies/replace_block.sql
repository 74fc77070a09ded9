-- Records that a leased block was rewritten with only p_event_ids. It stays stale if more have left it meanwhile.
-- Returns false if the lease was lost.
create or replace function replace_block(
  p_id uuid, p_fence integer, p_event_ids uuid[], p_plain_bytes integer, p_key_id text, p_sealed bytea) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  update blocks
  set (plain_bytes, key_id, sealed, leased_until, skip_until) = (p_plain_bytes, p_key_id, p_sealed, null, null),
      stray_ids = array(select unnest(p_event_ids) except select unnest(event_ids)),
      stale_since = case when event_ids <> p_event_ids then stale_since end
  where id = p_id and fence = p_fence;
  return found;
end $$;
