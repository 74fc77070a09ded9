-- Gives each event the worst status among its deliveries that count. The caller has locked the events.
create or replace function refresh_events(p_event_ids uuid[], p_now timestamptz) returns void
language plpgsql as $$
begin
  update events e
  set (status, finished_at, outcome) = (
    select case when bool_or(d.status = 'failed' and not d.aside) then 'failed'
                when bool_or(d.status = 'retrying' and not d.aside) then 'retrying'
                when bool_or(d.status = 'queued' and not d.aside) then 'queued'
                else 'success' end,
           case when bool_or(d.status in ('queued', 'retrying') and not d.aside) then null
                else coalesce(e.finished_at, p_now) end,
           case when bool_and(d.status = 'success' or d.aside) is not false then coalesce(
             outcome_of(bool_or(d.status = 'success'), bool_or(d.status in ('failed', 'retrying')), e.filtered_ids),
             case when bool_and(d.skipped) filter (where d.status = 'success') then 'skipped' end) end
    from deliveries d where d.event_id = e.id and d.counts)
  where e.id = any(p_event_ids) and e.only_destination_id is null;
end $$;
