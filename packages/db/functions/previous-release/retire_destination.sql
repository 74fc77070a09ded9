-- The release before fails a deleted destination's backlog with this. It passes null to look for an unfinished one,
-- which now has a job. Returns whether there may be more to do.
create or replace function retire_destination(p_destination_id uuid, p_batch integer, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_id uuid := coalesce(p_destination_id, (
    select id from jobs where due_at is not null and type = 'delete_destination' order by due_at limit 1));
begin
  if v_id is null then return false; end if;
  if (select more from fail_deleted_backlog(v_id, p_batch, p_now)) then return true; end if;
  update jobs set status = 'done', due_at = null where id = v_id;
  return p_destination_id is null;
end $$;
