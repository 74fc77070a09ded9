-- A trigger on apps and destinations. The job has the id of what was deleted, and commits with the deletion.
create or replace function start_deletion_job() returns trigger
language plpgsql as $$
begin
  insert into jobs (id, tenant_id, app_id, type, created_at, due_at)
  values (new.id, new.tenant_id, coalesce((to_jsonb(new) ->> 'app_id')::uuid, new.id), tg_argv[0], new.deleted_at, new.deleted_at)
  on conflict do nothing;
  return null;
end $$;

create or replace trigger start_deletion_job after update of deleted_at on apps for each row
when (old.deleted_at is null and new.deleted_at is not null) execute function start_deletion_job('delete_app');
-- Deleting an app clears next_due_at, as its own job covers its destinations.
create or replace trigger start_deletion_job after update of deleted_at on destinations for each row
when (old.deleted_at is null and new.deleted_at is not null and new.next_due_at is not null)
execute function start_deletion_job('delete_destination');
