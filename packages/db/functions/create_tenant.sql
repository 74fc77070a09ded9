-- An account with its first key and app.
create or replace function create_tenant(p_tenant jsonb, p_key jsonb, p_app jsonb, p_destinations jsonb, p_now timestamptz)
returns text
language plpgsql as $$
begin
  insert into tenants (id, slug, plan, claim_token_hash, created_at, expires_at)
  select id, slug, plan, claim_token_hash, created_at, expires_at from jsonb_populate_record(null::tenants, p_tenant);
  insert into api_keys (id, tenant_id, name, scope, key_hash, hint, created_at)
  select id, tenant_id, name, scope, key_hash, hint, created_at from jsonb_populate_record(null::api_keys, p_key);
  return save_app(p_app, p_destinations, 1, p_now);
end $$;
