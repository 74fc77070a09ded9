-- Triggers on waiting, which keep backlog_counts in step with it. They never wait for a lock.
create or replace function follow_backlog() returns trigger
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
as $$
begin
  with found as materialized (
    select destination_id, deliveries,
           (select ctid from backlog_counts where destination_id = c.destination_id limit 1 for update skip locked) as place
    from (select destination_id, case tg_op when 'INSERT' then count(*) else -count(*) end as deliveries
          from changed group by destination_id) c),
  -- This misses a row that was changed since the statement began, as well as one that is locked.
  updated as (
    update backlog_counts b set deliveries = b.deliveries + found.deliveries from found where b.ctid = found.place
    returning b.destination_id)
  insert into backlog_counts select destination_id, deliveries from found
  where destination_id not in (select destination_id from updated);
  return null;
end $$;

create or replace trigger follow_backlog_in after insert on waiting referencing new table as changed
for each statement execute function follow_backlog();
create or replace trigger follow_backlog_out after delete on waiting referencing old table as changed
for each statement execute function follow_backlog();
