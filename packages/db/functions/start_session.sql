-- Starts a session, and drops the person's expired ones and those past the newest p_max_sessions.
-- p_password_hash is what their password was checked against, if it was. Returns false if that has been
-- replaced meanwhile, so that a sign-in in flight cannot outlive a reset.
create or replace function start_session(
  p_id uuid, p_user_id uuid, p_token_hash text, p_password_hash text, p_lifetime_s integer, p_max_sessions integer,
  p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
begin
  perform from users where id = p_user_id for no key update;
  if p_password_hash is not null
     and not exists (select from logins where user_id = p_user_id and password_hash = p_password_hash) then
    return false;
  end if;

  delete from sessions where user_id = p_user_id and id <> all(array(
    select id from sessions where user_id = p_user_id and expires_at > v_now
    order by id desc limit p_max_sessions - 1));
  insert into sessions (id, user_id, token_hash, created_at, expires_at)
  values (p_id, p_user_id, p_token_hash, v_now, v_now + p_lifetime_s * interval '1 s');
  return true;
end $$;
