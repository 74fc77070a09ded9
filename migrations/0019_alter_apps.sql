ALTER TABLE "apps" ADD COLUMN "pruned_to_id" uuid;

ALTER TABLE "apps" ADD COLUMN "counted_until" timestamp with time zone;

ALTER TABLE "apps" ADD COLUMN "indexing_job_id" uuid;

ALTER TABLE "apps" ADD COLUMN "expect_every_ms" bigint;

ALTER TABLE "apps" ADD COLUMN "heard_at" timestamp with time zone;

create or replace trigger start_deletion_job after update of deleted_at on apps for each row
when (old.deleted_at is null and new.deleted_at is not null) execute function start_deletion_job('delete_app');

insert into jobs (id, tenant_id, app_id, type, created_at, due_at)
select id, tenant_id, id, 'delete_app', deleted_at, deleted_at from apps where deleted_at is not null;
