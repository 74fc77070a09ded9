-- Replaces the search keys of stored events, for the job that is indexing their app. p_is_last marks the app as ready.
-- Returns false, having changed nothing, if the keys have been changed again and another job has taken over.
create or replace function reindex_events(p_app_id uuid, p_job_id uuid, p_hashes jsonb, p_is_last boolean) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_ids uuid[];
begin
  perform from apps where id = p_app_id and indexing_job_id = p_job_id for no key update;
  if not found then return false; end if;
  -- The lock keeps an erasure from leaving a hash behind.
  v_ids := array(
    select id from events where id = any(array(select jsonb_object_keys(p_hashes)::uuid)) order by id for key share);
  delete from search_keys where event_id = any(v_ids);
  perform store_search_keys(v_ids, p_hashes);
  if p_is_last then update apps set indexing_job_id = null where id = p_app_id; end if;
  return true;
end $$;
