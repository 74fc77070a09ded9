-- The attempts at a destination that began in a range of time, whether they have rows or not.
create or replace function attempts_to(p_destination_id uuid, p_from timestamptz, p_to timestamptz)
returns table (started_at timestamptz, duration_ms integer, response_status smallint, skipped boolean)
language sql stable as $$
  select attempt_started_at, attempt_duration_ms, attempt_response_status, false from (
    select * from events
    where app_id = any(array[(select app_id from destinations where id = p_destination_id)]) and status = 'success'
      and id > id_boundary(greatest(p_from - interval '1 min', 'epoch')) and id < id_boundary(p_to)
    order by app_id, id offset 0) succeeded
  where only_destination_id = p_destination_id and attempt_started_at >= p_from and attempt_started_at < p_to
  union all
  select started_at, duration_ms, response_status, skipped from attempts
  where destination_id = p_destination_id and started_at >= p_from and started_at < p_to
$$;
