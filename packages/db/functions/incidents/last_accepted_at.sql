-- When the newest event that an app still holds arrived. A rejected one does not count.
create or replace function last_accepted_at(p_app_id uuid) returns timestamptz
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set enable_incremental_sort = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  return (select received_at from events where app_id = any(array[p_app_id]) and status <> 'rejected'
          order by app_id desc, id desc limit 1);
end $$;
