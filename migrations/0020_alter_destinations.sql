ALTER TABLE "destinations" ADD COLUMN "kind" text DEFAULT 'http' NOT NULL;

ALTER TABLE "destinations" ADD COLUMN "delay_ms" integer DEFAULT 0 NOT NULL;

ALTER TABLE "destinations" ADD COLUMN "needs" text[] DEFAULT '{}' NOT NULL;

ALTER TABLE "destinations" ADD COLUMN "unpaused_at" timestamp with time zone;

ALTER TABLE "destinations" ADD COLUMN "alert_after_ms" bigint;

ALTER TABLE "destinations" ADD COLUMN "stalled_at" timestamp with time zone;

-- Deleting an app clears next_due_at, as its own job covers its destinations.
create or replace trigger start_deletion_job after update of deleted_at on destinations for each row
when (old.deleted_at is null and new.deleted_at is not null and new.next_due_at is not null)
execute function start_deletion_job('delete_destination');

create or replace trigger keep_pull_flag before insert on destinations for each row execute function keep_pull_flag();

update destinations set kind = 'pull' where pull;

insert into jobs (id, tenant_id, app_id, type, created_at, due_at)
select id, tenant_id, app_id, 'delete_destination', deleted_at, deleted_at from destinations
where deleted_at is not null and next_due_at is not null;
