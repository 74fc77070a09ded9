-- Takes these events, which the caller has locked, out of where their requests are kept. A block that they leave
-- still holds their bytes, so it is stale until it has been rewritten.
create or replace function erase_bodies(p_event_ids uuid[]) returns void
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_block_ids uuid[] := array(select distinct block_id from events where id = any(p_event_ids) and block_id is not null);
begin
  delete from payloads where event_id = any(p_event_ids);
  if v_block_ids = '{}' then return; end if;

  perform from blocks where id = any(v_block_ids) order by id for update;
  update blocks
  set event_ids = array(select id from unnest(event_ids) id where id <> all(p_event_ids)),
      stray_ids = stray_ids || array(select id from unnest(event_ids) id where id = any(p_event_ids)),
      stale_since = coalesce(stale_since, clock_timestamp())
  where id = any(v_block_ids);
  delete from blocks where id = any(v_block_ids) and event_ids = '{}' and stage <> 'archived';
end $$;
