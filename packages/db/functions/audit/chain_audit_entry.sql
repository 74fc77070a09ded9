-- Gives a stored entry its final contents, and the next place in its account's chain. p_key is a hash of those contents,
-- which hold a random secret. It is not stored, so only someone who can open the entry can make its link again.
-- audit/chain.ts checks the same hashes.
create or replace function chain_audit_entry(p_tenant_id uuid, p_id uuid, p_sealed bytea, p_key bytea, p_now timestamptz)
returns void
language plpgsql
set enable_seqscan = off
as $$
declare
  v_chain audit_chains;
  v_now timestamptz;
  v_link bytea;
begin
  insert into audit_chains (tenant_id) values (p_tenant_id) on conflict do nothing;
  select * into v_chain from audit_chains where tenant_id = p_tenant_id for update;
  v_now := greatest(date_trunc('milliseconds', coalesce(p_now, clock_timestamp())), v_chain.stored_at);
  v_link := sha256(p_key || coalesce(v_chain.link, '') || convert_to(concat_ws(' ',
    v_chain.seq + 1, coalesce(extract(epoch from v_chain.stored_at) * 1000, 0)::bigint, (extract(epoch from v_now) * 1000)::bigint), 'UTF8'));
  -- Its second half keeps the sign of a chain that was cut back, which the new end_proof would otherwise erase.
  v_link := v_link || sha256(p_key || coalesce(v_chain.end_proof, ''));

  update audit_entries set sealed = p_sealed, stored_at = v_now, seq = v_chain.seq + 1, link = v_link
  where id = p_id and seq is null;
  if not found then return; end if;
  update audit_chains set seq = seq + 1, link = v_link, stored_at = v_now, end_proof = sha256(p_key || v_link)
  where tenant_id = p_tenant_id;
end $$;
