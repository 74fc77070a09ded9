-- A delivery that has waited since before this time is past its destination's alert_after. Null where that is off.
-- The default is DEFAULT_ALERT_AFTER in the API.
create or replace function overdue_before(d destinations, p_now timestamptz) returns timestamptz
language sql stable as $$
  select p_now - nullif(coalesce(d.alert_after_ms, case when d.kind <> 'pull' then 600000 end), 0) * interval '1 ms'
$$;
