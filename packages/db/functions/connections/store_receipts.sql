-- Notes that these arrivals reached their apps. p_events is as for accept, and only some have a receipt.
create or replace function store_receipts(p_events jsonb, p_event_ids uuid[]) returns void
language plpgsql as $$
begin
  insert into receipts (hash, event_id)
  select receipt, id from jsonb_to_recordset(p_events) as arrival (id uuid, receipt uuid)
  where receipt is not null and id = any(p_event_ids) order by receipt, id
  on conflict do nothing;
end $$;
