-- The live destinations that have never received this event and are not about to, nor filter it out.
create or replace function destinations_missing(p_event_id uuid, p_app_id uuid) returns uuid[]
language plpgsql stable as $$
begin
  return array(
    select id from destinations
    where app_id = p_app_id and deleted_at is null and id <> all(array(
      select destination_id from deliveries_of(p_event_id) where status in ('success', 'queued', 'retrying')
      union all
      select unnest(filtered_ids) from events
      where id = p_event_id and coalesce(filtered_in_version = (select version from apps where id = p_app_id), true))));
end $$;
