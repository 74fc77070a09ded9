ALTER TABLE "events" ADD COLUMN "recovered" boolean DEFAULT false NOT NULL;

ALTER TABLE "events" ADD COLUMN "outcome" text;

ALTER TABLE "events" ADD COLUMN "stored_in_ms" integer;

ALTER TABLE "events" ADD COLUMN "block_id" uuid;

ALTER TABLE "events" ADD COLUMN "only_destination_id" uuid;

ALTER TABLE "events" ADD COLUMN "attempt_started_at" timestamp with time zone;

ALTER TABLE "events" ADD COLUMN "attempt_duration_ms" integer;

ALTER TABLE "events" ADD COLUMN "attempt_response_status" smallint;

ALTER TABLE "events" ADD COLUMN "sealed_attempt" "bytea";

create or replace trigger follow_counted_event_in after insert on events for each row
when (new.received_at < statement_timestamp() - interval '10 min') execute function follow_counted_event();

create or replace trigger follow_counted_event_change after update on events for each row
when (new.received_at < statement_timestamp() - interval '10 min'
      and (old.status, old.outcome) is distinct from (new.status, new.outcome)) execute function follow_counted_event();

create or replace trigger follow_counted_event_out after delete on events for each row
when (old.received_at < statement_timestamp() - interval '10 min') execute function follow_counted_event();

-- An event's second version needs 16 more bytes in each of these. With room for that, their pages are not split again.
alter index events_by_app set (fillfactor = 70);
alter index events_by_tenant set (fillfactor = 70);
