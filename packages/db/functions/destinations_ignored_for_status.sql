-- An app's pull destinations, if it also has one that the relay sends to. A listener on a laptop must not hold up
-- production, so their deliveries count toward no event's status. Such a delivery has `aside` set.
create or replace function destinations_ignored_for_status(p_app_id uuid) returns uuid[]
language plpgsql stable as $$
begin
  return coalesce((
    select array_agg(id) filter (where kind = 'pull') from destinations where app_id = p_app_id and deleted_at is null
    having bool_or(kind <> 'pull')), '{}');
end $$;
