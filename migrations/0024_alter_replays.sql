ALTER TABLE "replays" ADD COLUMN "only_undelivered" boolean DEFAULT false NOT NULL;

create or replace trigger follow_replay after insert or update or delete on replays
for each row execute function follow_replay();

-- Gives each unfinished replay its job. The table is locked, so none can slip in between the trigger and this.
update replays set status = status where status = 'running' or pending <> '{}';
