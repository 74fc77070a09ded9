-- Gives rows to the only delivery of each of these events, and to its attempt, so that they can be changed like any other.
-- The caller has locked the events.
create or replace function give_deliveries_rows(p_event_ids uuid[]) returns void
language plpgsql as $$
declare
  v_ids uuid[] := array(select id from events where id = any(p_event_ids) and only_destination_id is not null);
begin
  if v_ids = '{}' then return; end if;
  insert into deliveries (id, event_id, destination_id, seq, status, skipped, is_replay) overriding system value
  select d.id, e.id, d.destination_id, d.seq, d.status, d.skipped, false from unnest(v_ids) e (id), deliveries_of(e.id) d;
  insert into attempts (delivery_id, destination_id, number, counted, started_at, duration_ms, response_status, sealed)
  select only_delivery_id(id), only_destination_id, 1, true, attempt_started_at, attempt_duration_ms, attempt_response_status,
         sealed_attempt
  from events where id = any(v_ids) and sealed_attempt is not null;
  update events
  set only_destination_id = null, attempt_started_at = null, attempt_duration_ms = null, attempt_response_status = null,
      sealed_attempt = null
  where id = any(v_ids);
end $$;
