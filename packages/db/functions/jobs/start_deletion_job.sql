-- A trigger on apps and destinations. The job has the id of what was deleted, and commits with the deletion.
create or replace function start_deletion_job() returns trigger
language plpgsql as $$
begin
  insert into jobs (id, tenant_id, type, created_at, due_at)
  values (new.id, new.tenant_id, tg_argv[0], new.deleted_at, new.deleted_at)
  on conflict do nothing;
  return null;
end $$;
