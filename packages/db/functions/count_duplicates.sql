-- Counts each of these arrivals that is a copy of a stored event. Call it last: its locks come after all others.
create or replace function count_duplicates(p_arrivals incoming_event[]) returns void
language plpgsql as $$
begin
  insert into duplicates as d (event_id, count, last_at, latest_ids)
  select first.id, count(*), max(a.received_at), array_agg(a.id order by a.id desc)
  from unnest(p_arrivals) a
  -- Only erasing an event conflicts with this lock, and then there is nothing to count on.
  cross join lateral (select id from events e where e.app_id = a.app_id and e.duplicate_hash = a.duplicate_hash
                      for key share skip locked) first
  where first.id <> a.id and coalesce((select a.id <> all(latest_ids) from duplicates where event_id = first.id), true)
  group by first.id order by first.id
  on conflict (event_id) do update
  set count = d.count + (select count(*) from unnest(excluded.latest_ids) id where id <> all(d.latest_ids)),
      last_at = greatest(d.last_at, excluded.last_at),
      -- More would no longer fit in the row.
      latest_ids = (excluded.latest_ids || d.latest_ids)[:100];
end $$;
