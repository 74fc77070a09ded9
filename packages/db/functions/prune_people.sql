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
  where id = any(v_ids) and not exists (select from all_members() where user_id = u.id)
    and not exists (select from sessions where user_id = u.id and expires_at > v_now);
  update users u set lost_account = false where id = any(v_ids) and exists (select from all_members() where user_id = u.id);
  return cardinality(v_ids) > 0;
end $$;
