-- Triggers on waiting, which keep backlog_counts in step with it. They never wait for a lock.
create or replace function follow_backlog() returns trigger
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off
as $$
declare
  v_changed record;
begin
  for v_changed in
    select destination_id, case tg_op when 'INSERT' then count(*) else -count(*) end as deliveries
    from changed group by destination_id
  loop
    update backlog_counts set deliveries = deliveries + v_changed.deliveries
    where ctid = (select ctid from backlog_counts where destination_id = v_changed.destination_id
                  limit 1 for update skip locked);
    if not found then
      insert into backlog_counts values (v_changed.destination_id, v_changed.deliveries);
    end if;
  end loop;
  return null;
end $$;

create or replace trigger follow_backlog_in after insert on waiting referencing new table as changed
for each statement execute function follow_backlog();
create or replace trigger follow_backlog_out after delete on waiting referencing old table as changed
for each statement execute function follow_backlog();
