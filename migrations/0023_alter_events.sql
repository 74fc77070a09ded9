ALTER TABLE "events" ADD COLUMN "recovered" boolean DEFAULT false NOT NULL;

ALTER TABLE "events" ADD COLUMN "outcome" text;

ALTER TABLE "events" ADD COLUMN "block_id" uuid;

create or replace trigger follow_counted_event_in after insert on events for each row
when (new.received_at < statement_timestamp() - interval '10 min') execute function follow_counted_event();

create or replace trigger follow_counted_event_change after update on events for each row
when (new.received_at < statement_timestamp() - interval '10 min'
      and (old.status, old.outcome) is distinct from (new.status, new.outcome)) execute function follow_counted_event();

create or replace trigger follow_counted_event_out after delete on events for each row
when (old.received_at < statement_timestamp() - interval '10 min') execute function follow_counted_event();
