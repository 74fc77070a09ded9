-- Notes something that an owner should be alerted to. If the last incident of this kind and subject has not ended, and
-- was last seen since p_continues_since, this is part of it. Otherwise a new one starts, and the function returns true.
--
-- Built-in apps have no incidents, so that an alert never leads to another. Nor has a destination that is ignored for
-- status, unless its owner has set alert_after.
create or replace function note_incident(
  p_kind text, p_subject_id uuid, p_tenant_id uuid, p_app_id uuid, p_range_from timestamptz,
  p_continues_since timestamptz, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_is_new_kind boolean := p_kind in ('delivery_stalled', 'delivery_resumed', 'source_silent', 'source_resumed',
                                    'events_recovered', 'events_unrecoverable', 'connection_broken');
begin
  if (select built_in is not null from apps where id = p_app_id) then return false; end if;
  if not v_is_new_kind and p_subject_id = any(destinations_ignored_for_status(p_app_id)) then return false; end if;
  update incidents set last_at = p_now
  where subject_id = p_subject_id and kind = p_kind and ended_at is null and last_at >= p_continues_since;
  if found then return false; end if;

  insert into incidents as i (subject_id, kind, tenant_id, app_id, alert_id, new_kind_alert_id, range_from, started_at, last_at)
  values (p_subject_id, p_kind, p_tenant_id, p_app_id, case when not v_is_new_kind then new_id(p_now) end,
          case when v_is_new_kind then new_id(p_now) end, coalesce(p_range_from, p_now), p_now, p_now)
  on conflict (subject_id, kind) do update
  set (alert_id, new_kind_alert_id, started_at, last_at, ended_at) = (excluded.alert_id, excluded.new_kind_alert_id, p_now, p_now, null),
      -- If the last one has had no alert yet, this alert stands for both.
      range_from = least(excluded.range_from, case when coalesce(i.alert_id, i.new_kind_alert_id) is not null then i.range_from end)
  where i.ended_at is not null or i.last_at < p_continues_since;
  return found;
end $$;
