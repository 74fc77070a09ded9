-- Counts events toward today's replays, unless that would pass p_limit. A negative count gives some back.
create or replace function count_replays(p_tenant_id uuid, p_events bigint, p_limit bigint, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_today date := (coalesce(p_now, clock_timestamp()) at time zone 'UTC')::date;
begin
  insert into replay_usage as r (tenant_id, day, replayed) values (p_tenant_id, v_today, 0)
  on conflict (tenant_id) do update set day = v_today, replayed = case when r.day = v_today then r.replayed else 0 end;
  update replay_usage set replayed = greatest(replayed + p_events, 0)
  where tenant_id = p_tenant_id and coalesce(replayed + p_events <= p_limit, true);
  return found;
end $$;
