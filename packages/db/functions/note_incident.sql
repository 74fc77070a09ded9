-- Notes something that an owner should be alerted to. If the last incident of this kind and subject was still going
-- at p_continues_since, this is part of it. Otherwise a new one starts, and the function returns true.
--
-- Built-in apps have no incidents, so that an alert never leads to another. Nor has a destination that is ignored for status.
create or replace function note_incident(
  p_kind text, p_subject_id uuid, p_tenant_id uuid, p_app_id uuid, p_range_from timestamptz,
  p_continues_since timestamptz, p_now timestamptz) returns boolean
language plpgsql as $$
begin
  if (select built_in is not null from apps where id = p_app_id) then return false; end if;
  if p_subject_id = any(destinations_ignored_for_status(p_app_id)) then return false; end if;
  update incidents set last_at = p_now where subject_id = p_subject_id and kind = p_kind and last_at >= p_continues_since;
  if found then return false; end if;

  insert into incidents as i (subject_id, kind, tenant_id, app_id, alert_id, range_from, started_at, last_at)
  values (p_subject_id, p_kind, p_tenant_id, p_app_id, new_id(p_now), coalesce(p_range_from, p_now), p_now, p_now)
  on conflict (subject_id, kind) do update
  set (alert_id, range_from, started_at, last_at) = (excluded.alert_id, excluded.range_from, p_now, p_now)
  where i.last_at < p_continues_since;
  return found;
end $$;
