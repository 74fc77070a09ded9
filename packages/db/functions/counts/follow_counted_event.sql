-- Triggers on events, which note each change to one that may be in event_counts already. An ordinary event ends long
-- before it is ten minutes old, so it costs nothing here. count_history waits twice as long before it counts one.
create or replace function follow_counted_event() returns trigger
language plpgsql as $$
begin
  if old.status not in ('queued', 'retrying') then
    insert into event_count_changes values (old.app_id, old.received_at, coalesce(old.outcome, old.status), -1);
  end if;
  if new.status not in ('queued', 'retrying') then
    insert into event_count_changes values (new.app_id, new.received_at, coalesce(new.outcome, new.status), 1);
  end if;
  return null;
end $$;

create or replace trigger follow_counted_event_in after insert on events for each row
when (new.received_at < statement_timestamp() - interval '10 min') execute function follow_counted_event();
create or replace trigger follow_counted_event_change after update on events for each row
when (new.received_at < statement_timestamp() - interval '10 min'
      and (old.status, old.outcome) is distinct from (new.status, new.outcome)) execute function follow_counted_event();
create or replace trigger follow_counted_event_out after delete on events for each row
when (old.received_at < statement_timestamp() - interval '10 min') execute function follow_counted_event();
