-- Looks at the next p_looked_at requests and blocks after p_after for an event that ended by p_ended_by, and is alone or in
-- a block of one of p_stages. It answers with that event and the next such ones of its app, up to p_max_events and about
-- p_max_bytes. looked_to is where to carry on, and is null at the end.
create or replace function next_to_pack(
  p_after uuid, p_ended_by timestamptz, p_stages text[], p_looked_at integer, p_max_events integer, p_max_bytes bigint,
  out looked_to uuid, out tenant_id uuid, out app_id uuid, out events jsonb)
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  -- An event ends after it arrives, so only older ids need looking at.
  v_before uuid := id_boundary(p_ended_by + interval '1 ms');
  v_place record;
  v_first record;
begin
  for v_place in
    (select event_id as id, array[event_id] as event_ids from payloads
     where event_id > p_after and event_id < v_before order by event_id limit p_looked_at)
    union all
    select b.* from unnest(p_stages) asked (stage), lateral (
      select id, event_ids from blocks
      where stage = asked.stage and stage <> 'archived' and id > p_after and id < v_before order by stage, id limit p_looked_at) b
    order by id limit p_looked_at
  loop
    looked_to := v_place.id;
    select id, tenant_id, app_id into v_first from events
    where id = any(v_place.event_ids) and finished_at <= p_ended_by order by id limit 1;
    continue when not found;

    tenant_id := v_first.tenant_id;
    app_id := v_first.app_id;
    events := (
      select jsonb_agg(jsonb_build_object('id', id, 'bodyBytes', body_bytes) order by id)
      from (select id, body_bytes, sum(body_bytes) over (order by id) - body_bytes as bytes_before
            from (select * from events where app_id = any(array[v_first.app_id]) and id >= v_first.id and id < v_before
                  order by app_id, id limit p_max_events) e
            where finished_at <= p_ended_by
              and (block_id is null or (select stage from blocks where id = e.block_id) = any(p_stages))) lined_up
      where bytes_before < p_max_bytes);
    return;
  end loop;
end $$;
