-- A statement of the release before may still be running when its function is replaced, and would then call this.
create or replace function destinations_aside(p_app_id uuid) returns uuid[]
language plpgsql stable as $$
begin
  return coalesce((
    select array_agg(id) filter (where pull) from destinations where app_id = p_app_id and deleted_at is null
    having not bool_and(pull)), '{}');
end $$;
