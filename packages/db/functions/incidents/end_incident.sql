-- Ends an incident if it is going on, and notes its all-clear if it has one. Returns whether that needs an alert.
create or replace function end_incident(p_kind text, p_subject_id uuid, p_all_clear text, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  i incidents;
begin
  update incidents set ended_at = p_now where subject_id = p_subject_id and kind = p_kind and ended_at is null returning * into i;
  if not found or p_all_clear is null then return false; end if;
  return note_incident(p_all_clear, p_subject_id, i.tenant_id, i.app_id, i.range_from, 'infinity', p_now);
end $$;
