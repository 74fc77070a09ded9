-- Takes an app out of sight and out of service at once. That starts a job, which erases its rows in bounded steps.
create or replace function delete_app(p_app_id uuid, p_now timestamptz) returns void
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
begin
  perform from apps where id = p_app_id and deleted_at is null for update;
  if not found then return; end if;
  perform from destinations where app_id = p_app_id order by id for no key update;

  update apps set deleted_at = v_now, next_prune_at = 'infinity', version = version + 1 where id = p_app_id;
  update destinations set deleted_at = coalesce(deleted_at, v_now), next_due_at = null where app_id = p_app_id;
  delete from connections where app_id = p_app_id;
  delete from app_slugs where app_id = p_app_id;
end $$;
