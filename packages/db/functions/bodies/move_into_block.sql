-- Points events at the block that begin_block began for them, and frees where they were. Returns false if it is too late.
-- It passes over an event that is busy, or has been erased, replayed or accepted again since it was read.
create or replace function move_into_block(p_block_id uuid, p_event_ids uuid[], p_ended_by timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_ids uuid[] := array(
    select id from events where id = any(p_event_ids) and finished_at <= p_ended_by order by id for no key update skip locked);
begin
  perform from blocks where id = any(array(select block_id from events where id = any(v_ids)) || p_block_id)
  order by id for update;
  -- A raised fence means that its lease ran out, and another process may have removed its object.
  update blocks
  set event_ids = v_ids, stray_ids = array(select unnest(p_event_ids) except select unnest(v_ids)), leased_until = null,
      stale_since = case when cardinality(v_ids) < cardinality(p_event_ids) then stale_since end
  where id = p_block_id and fence = 0;
  if not found then return false; end if;

  perform erase_bodies(v_ids);
  update events set block_id = p_block_id where id = any(v_ids);
  return true;
end $$;
