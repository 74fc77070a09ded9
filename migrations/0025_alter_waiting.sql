ALTER TABLE "waiting" ADD COLUMN "waiting_since" timestamp with time zone;

ALTER TABLE "waiting" ADD COLUMN "lease_token" integer;

create or replace trigger follow_backlog_in after insert on waiting referencing new table as changed
for each statement execute function follow_backlog();

create or replace trigger follow_backlog_out after delete on waiting referencing old table as changed
for each statement execute function follow_backlog();

insert into backlog_counts (destination_id, deliveries) select destination_id, count(*) from waiting group by 1;
