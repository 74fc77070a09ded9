-- An event's status as users see it. circuit_open is never stored, so that a breaker rewrites no backlog.
create or replace function shown_status(p_status text, p_event_id uuid, p_app_id uuid, p_held uuid[], p_wholly_held uuid[])
returns text
language sql stable as $$
  select case when p_status in ('queued', 'retrying') and p_app_id = any(p_held)
                   and (p_app_id = any(p_wholly_held) or has_held_delivery(p_event_id))
              then 'circuit_open' else p_status end
$$;
