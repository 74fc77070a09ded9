-- Generated from packages/db/functions, where each function is read and changed.
set local check_function_bodies = off;

-- Deletes a person with their email, logins and sessions. Returns false, and does nothing, if they belong to an account
-- that has not been deleted.
create or replace function delete_person(p_user_id uuid, p_now timestamptz) returns boolean
language plpgsql as $$
begin
  perform from users where id = p_user_id for update;
  if exists (select from memberships m join tenants t on t.id = m.tenant_id
             where m.user_id = p_user_id and coalesce(t.expires_at > coalesce(p_now, clock_timestamp()), true)) then
    return false;
  end if;
  delete from memberships where user_id = p_user_id;
  delete from users where id = p_user_id;
  return true;
end $$;

-- Deletes the people whose last account was deleted, once they are signed in nowhere. Until then they may join or claim
-- another, and stay. Returns whether it found anything to do.
create or replace function prune_people(p_batch integer, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_ids uuid[];
begin
  v_ids := array(
    select id from users u
    where lost_account and not exists (select from sessions where user_id = u.id and expires_at > v_now)
    limit p_batch for update skip locked);
  delete from users u
  where id = any(v_ids) and not exists (select from memberships where user_id = u.id)
    and not exists (select from sessions where user_id = u.id and expires_at > v_now);
  update users u set lost_account = false where id = any(v_ids) and exists (select from memberships where user_id = u.id);
  return cardinality(v_ids) > 0;
end $$;

-- One step of removing expired accounts: it deletes one's apps or, once their jobs have erased them, the account itself.
-- It also drops old rate limits, idempotency keys and jobs. Returns whether it found anything to do.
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
      perform from users where id in (select user_id from memberships where tenant_id = v_id) for no key update nowait;
    exception when lock_not_available then
      return v_found;
    end;
    update users set lost_account = true where id = any(array(select user_id from memberships where tenant_id = v_id));
    delete from tenants where id = v_id and not exists (select from apps where tenant_id = v_id);
    if found then
      delete from usage where tenant_id = v_id;
      delete from incidents where tenant_id = v_id;
      delete from jobs where tenant_id = v_id;
    end if;
  end if;
  return true;
end $$;
