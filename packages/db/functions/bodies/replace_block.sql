-- Records that a leased block was rewritten with only p_event_ids. It stays stale if more have left it meanwhile.
create or replace function replace_block(
  p_id uuid, p_fence integer, p_event_ids uuid[], p_plain_bytes integer, p_key_id text, p_sealed bytea) returns void
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  update blocks
  set (plain_bytes, key_id, sealed, leased_until, skip_until) = (p_plain_bytes, p_key_id, p_sealed, null, null),
      stale_since = case when event_ids <> p_event_ids then stale_since end
  where id = p_id and fence = p_fence;
  -- A writer whose lease ran out may have put older contents in the bucket.
  if not found then
    update blocks set stale_since = coalesce(stale_since, clock_timestamp()) where id = p_id and stage = 'archived';
  end if;
end $$;
