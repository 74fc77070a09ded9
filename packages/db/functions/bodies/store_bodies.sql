-- Stores the sealed requests of new events. p_sealed holds the envelopes end to end, and each event or block says where
-- its own is. A block is stale from the start if it also holds an event that was dropped, such as a duplicate.
create or replace function store_bodies(p_events incoming_event[], p_blocks jsonb, p_sealed bytea, p_now timestamptz)
returns void
language plpgsql as $$
begin
  insert into payloads (event_id, sealed)
  select id, substr(p_sealed, sealed_offset + 1, sealed_length) from unnest(p_events) where sealed_length > 0;
  if p_blocks is null then return; end if;

  insert into blocks (id, tenant_id, app_id, stage, event_ids, plain_bytes, key_id, sealed, stale_since)
  select b.id, kept.tenant_id, kept.app_id, 'committed', kept.ids, b.plain_bytes, b.key_id,
         substr(p_sealed, b.sealed_offset + 1, b.sealed_length),
         case when cardinality(kept.ids) < cardinality(b.event_ids) then p_now end
  from jsonb_to_recordset(p_blocks)
         b (id uuid, event_ids uuid[], plain_bytes integer, key_id text, sealed_offset integer, sealed_length integer),
       lateral (select tenant_id, app_id, array_agg(id) as ids from unnest(p_events)
                where id = any(b.event_ids) group by tenant_id, app_id) kept;
end $$;
