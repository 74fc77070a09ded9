-- Where the requests of the first of these events are, in order: as many as open to about p_max_bytes, and at least one.
-- A block's envelope comes with only the first of its events. An event that has been erased has neither a block nor an envelope.
-- Fetching a block from the bucket counts as p_fetch_bytes at least, which bounds how many are fetched.
create or replace function read_bodies(p_event_ids uuid[], p_max_bytes bigint, p_fetch_bytes integer)
returns table (event_id uuid, block_id uuid, is_archived boolean, sealed bytea)
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
begin
  return query
  with found as (
    select asked.id, asked.place, e.block_id, e.body_bytes,
           asked.place = min(asked.place) over (partition by coalesce(e.block_id, asked.id)) as is_first
    from unnest(p_event_ids) with ordinality asked (id, place)
    left join lateral (select block_id, body_bytes from events where id = asked.id offset 0) e on true),
  sized as (
    select f.*, b.stage, b.sealed,
           case when not is_first then 0 when b.stage = 'archived' then greatest(b.plain_bytes, p_fetch_bytes)
                else coalesce(b.plain_bytes, f.body_bytes, 0) end as bytes
    from found f
    left join lateral (select stage, plain_bytes, sealed from blocks where id = f.block_id and f.is_first offset 0) b on true),
  lined_up as (select *, sum(bytes) over (order by place) as bytes_so_far from sized)
  select l.id, l.block_id, l.stage is not distinct from 'archived',
         case when l.block_id is null then (select p.sealed from payloads p where p.event_id = l.id) else l.sealed end
  from lined_up l where l.bytes_so_far <= p_max_bytes or l.bytes_so_far = (select bytes from sized where place = 1)
  order by l.place;
end $$;
