-- Gives each event the worst status among its deliveries that count. The caller has locked the events.
create or replace function refresh_events(p_event_ids uuid[], p_now timestamptz) returns void
language plpgsql as $$
begin
  update events e
  set (status, finished_at) = (
    select case when bool_or(d.status = 'failed') then 'failed'
                when bool_or(d.status = 'retrying') then 'retrying'
                when bool_or(d.status = 'queued') then 'queued'
                else 'success' end,
           case when bool_or(d.status in ('queued', 'retrying')) then null else coalesce(e.finished_at, p_now) end
    from deliveries d where d.event_id = e.id and d.counts and not d.aside)
  where e.id = any(p_event_ids);
end $$;
