-- Finds the arrivals whose events were recovered before they came, and that the duplicate index would let in: the
-- recovered event has been erased or has expired, or the app now tells duplicates another way. p_events is as for accept.
-- Answers the recovered event's id by each one's own, or null if there are none.
create or replace function late_originals(p_events jsonb, p_arrivals incoming_event[]) returns jsonb
language plpgsql as $$
declare
  v_by_request jsonb := (
    select jsonb_object_agg(coalesce(a.batch_id, a.id), r.event_id)
    from jsonb_to_recordset(p_events) a (id uuid, batch_id uuid, receipt uuid),
         lateral (select event_id from receipts where hash = a.receipt and recovered limit 1) r);
begin
  if v_by_request is null then return null; end if;
  -- Only the first item of a batch has the receipt.
  return (
    select jsonb_object_agg(b.id, v_by_request -> coalesce(a.batch_id, a.id)::text)
    from jsonb_to_recordset(p_events) a (id uuid, batch_id uuid) join unnest(p_arrivals) b on b.id = a.id
    where v_by_request ? coalesce(a.batch_id, a.id)::text and b.signature_valid is not false
      and not exists (select from events e where e.id = b.id)
      and not exists (select from events e where e.app_id = b.app_id and e.duplicate_hash = b.duplicate_hash));
end $$;
