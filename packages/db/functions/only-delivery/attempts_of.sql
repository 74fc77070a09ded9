-- A delivery's attempts, whether they have rows or not.
create or replace function attempts_of(p_event_id uuid, p_delivery_id uuid)
returns table (delivery_id uuid, number integer, counted boolean, skipped boolean, started_at timestamptz,
               duration_ms integer, response_status smallint, sealed bytea)
language sql stable as $$
  select p_delivery_id, 1, true, false, attempt_started_at, attempt_duration_ms, attempt_response_status, sealed_attempt
  from events where id = p_event_id and sealed_attempt is not null
  union all
  select delivery_id, number, counted, skipped, started_at, duration_ms, response_status, sealed
  from attempts where delivery_id = p_delivery_id
  offset 0
$$;
