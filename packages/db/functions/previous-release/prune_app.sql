-- The release before also erases deleted apps through this, and knows nothing of their jobs. So it takes their steps too.
create or replace function prune_app(p_quotas jsonb, p_batch integer, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_app_id uuid := (select id from jobs where due_at is not null and type = 'delete_app' order by due_at limit 1);
begin
  if v_app_id is null then return prune_next_app(p_quotas, p_batch, p_now); end if;
  if erase_deleted_app(v_app_id, p_batch) = 0 then
    update jobs set status = 'done', due_at = null where id = v_app_id;
  end if;
  return true;
end $$;
