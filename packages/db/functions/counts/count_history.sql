-- Brings an app's hourly counts up to the last whole hour that ended twenty minutes ago, by about p_batch events.
-- The caller has locked the app. Returns whether there are more to count.
create or replace function count_history(a apps, p_batch integer, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_from timestamptz := coalesce(a.counted_until, 'epoch');
  -- follow_counted_event goes by the database's own clock, so this may not run ahead of that.
  v_goal timestamptz := date_trunc('hour', least(p_now, clock_timestamp()) - interval '20 min', 'UTC');
  v_to timestamptz := v_from;
begin
  -- Until the backfill is done, old attempts do not name their destination.
  if v_goal > v_from and not exists (
    select from jobs where id = '00000000-0000-7000-8000-000000000005' and due_at is not null)
  then
    v_to := least(v_goal, (
      select time_of_id(id) + interval '1 ms' from events
      where app_id = any(array[a.id]) and id > id_boundary(v_from) and id < id_boundary(v_goal)
      order by app_id, id offset p_batch limit 1));
  end if;

  -- One statement sees the events and their changes at one moment. A change to an event that is only now
  -- being counted is already in its row.
  with changes as (delete from event_count_changes where app_id = a.id and received_at < v_to returning *),
  hourly as (
    select floor(extract(epoch from received_at) / 3600)::integer as hour, ending, sum(change)::integer as events
    from (select received_at, ending, change from changes where received_at < v_from
          union all
          select received_at, coalesce(outcome, status), 1 from (
            select * from events where app_id = any(array[a.id]) and id > id_boundary(v_from) and id < id_boundary(v_to)
            order by app_id, id offset 0) fresh
          where status not in ('queued', 'retrying')) counted
    group by 1, 2),
  weekly as (select hour / 168 as week, ending, jsonb_object_agg(hour % 168, events) as by_hour from hourly group by 1, 2)
  insert into event_counts as c (app_id, week, ending, hours)
  select a.id, week, ending, array(select coalesce((by_hour -> n::text)::integer, 0) from generate_series(0, 167) n)
  from weekly
  on conflict (app_id, week, ending) do update
  set hours = array(select kept + added from unnest(c.hours, excluded.hours) pair (kept, added));
  if v_to = v_from then return false; end if;
  delete from event_counts where app_id = a.id and 0 = all(hours);

  insert into attempt_counts (destination_id, hour, responses, durations)
  select d.id, hour, responses, durations
  from destinations d,
  lateral (select min(started_at) as at from attempts_to(d.id, v_from, v_to)) first,
  generate_series(date_trunc('hour', first.at, 'UTC'), v_to, interval '1 h') hour,
  tally_attempts(d.id, greatest(hour, v_from), least(hour + interval '1 h', v_to))
  where d.app_id = a.id and d.deleted_at is null and responses is not null;

  update apps set counted_until = v_to where id = a.id;
  return v_to < v_goal;
end $$;
