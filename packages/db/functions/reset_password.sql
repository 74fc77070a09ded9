-- Sets a person's password, adding one if they came by GitHub, and ends their sessions.
-- Returns their id, or null if nobody has this email.
create or replace function reset_password(p_email text, p_password_hash text, p_now timestamptz) returns uuid
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_user_id uuid;
begin
  select id into v_user_id from users where email = p_email for no key update;
  if not found then return null; end if;

  insert into logins (id, user_id, provider_id, provider_user_id, password_hash, created_at, updated_at)
  values (new_id(v_now), v_user_id, 'credential', v_user_id::text, p_password_hash, v_now, v_now)
  on conflict (provider_id, provider_user_id) do update set password_hash = p_password_hash, updated_at = v_now;
  delete from sessions where user_id = v_user_id;
  return v_user_id;
end $$;
