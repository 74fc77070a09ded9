-- Replaces a password that has just been checked against p_old_hash, and ends every session but one.
-- Returns false if it has been replaced meanwhile.
create or replace function change_password(
  p_user_id uuid, p_old_hash text, p_new_hash text, p_kept_token_hash text, p_now timestamptz) returns boolean
language plpgsql as $$
begin
  perform from users where id = p_user_id for no key update;
  update logins set password_hash = p_new_hash, updated_at = coalesce(p_now, clock_timestamp())
  where user_id = p_user_id and password_hash = p_old_hash;
  if not found then return false; end if;

  delete from sessions where user_id = p_user_id and token_hash <> p_kept_token_hash;
  return true;
end $$;
