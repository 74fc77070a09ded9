-- A trigger on replays. Each has a job with the same id, status and counts. The job is due until the last first
-- attempt has been counted, which may be after a cancel.
create or replace function follow_replay() returns trigger
language plpgsql
set enable_seqscan = off
as $$
begin
  if tg_op = 'DELETE' then
    delete from jobs where id = old.id;
    return null;
  end if;
  insert into jobs as j (id, tenant_id, app_id, type, status, created_at, due_at, result)
  values (new.id, new.tenant_id, new.app_id, 'replay', new.status, new.created_at,
          case when new.status = 'running' or new.pending <> '{}' then new.created_at end,
          jsonb_build_object('total', new.total, 'delivered', new.delivered, 'failed', new.failed))
  on conflict (id) do update
  set status = excluded.status, result = excluded.result,
      sealed_input = case when excluded.due_at is not null then j.sealed_input end,
      due_at = case when excluded.due_at is not null then greatest(j.due_at, excluded.due_at) end;
  return null;
end $$;

create or replace trigger follow_replay after insert or update or delete on replays
for each row execute function follow_replay();
