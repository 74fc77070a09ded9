-- One step of removing expired accounts: it deletes one's apps or, once their jobs have erased them, the account itself.
-- It also drops old rate limits, idempotency keys, invitations and jobs. Returns whether it found anything to do.
create or replace function prune_tenants(p_batch integer, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_id uuid;
  v_found boolean := false;
begin
  delete from rate_limits where key_hash = any(array(
    select key_hash from rate_limits where resets_at <= v_now limit p_batch for update skip locked));
  v_found := found;
  delete from idempotency_keys where key_hash = any(array(
    select key_hash from idempotency_keys where created_at <= v_now - interval '24 h' limit p_batch for update skip locked));
  v_found := v_found or found;
  delete from invitations where id = any(array(
    select id from invitations where expires_at <= v_now - interval '168 h' limit p_batch for update skip locked));
  v_found := v_found or found;
  delete from jobs where id = any(array(
    select id from jobs where due_at is null and created_at <= v_now - interval '168 h' limit p_batch for update skip locked));
  v_found := v_found or found;

  select id into v_id from tenants t
  where expires_at <= v_now
    and coalesce((select bool_or(deleted_at is null) from apps where tenant_id = t.id), true)
  order by expires_at limit 1 for update skip locked;
  if v_id is null then return v_found; end if;

  perform delete_app(id, v_now)
  from (select id from apps where tenant_id = v_id and deleted_at is null order by id limit p_batch) live;
  if not found then
    -- Users are locked before tenants everywhere else, so this may not wait for one. The next sweep tries again.
    begin
      perform from users where id in (select user_id from all_members() where tenant_id = v_id) for no key update nowait;
    exception when lock_not_available then
      return v_found;
    end;
    update users set lost_account = true where id = any(array(select user_id from all_members() where tenant_id = v_id));
    delete from tenants where id = v_id and not exists (select from apps where tenant_id = v_id);
    if found then
      delete from usage where tenant_id = v_id;
      delete from incidents where tenant_id = v_id;
      delete from jobs where tenant_id = v_id;
      delete from audit_chains where tenant_id = v_id;
      delete from audit_entries where tenant_id = v_id;
    end if;
  end if;
  return true;
end $$;
