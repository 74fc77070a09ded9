-- An event's deliveries, whether they have rows or not. Read them through this, unless only a replay's are wanted.
create or replace function deliveries_of(p_event_id uuid)
returns table (id uuid, destination_id uuid, seq bigint, status text, skipped boolean, is_replay boolean, counts boolean,
               aside boolean, replay_id uuid)
language sql stable as $$
  select only_delivery_id(id), only_destination_id, 0::bigint, status, outcome is not distinct from 'skipped', false, true,
         false, null::uuid
  from events where id = p_event_id and only_destination_id is not null
  union all
  select id, destination_id, seq, status, skipped, is_replay, counts, aside, replay_id
  from deliveries where event_id = p_event_id
  offset 0
$$;
