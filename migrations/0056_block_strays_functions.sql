-- Generated from packages/db/functions, where each function is read and changed.
set local check_function_bodies = off;

drop function begin_block(jsonb,bytea,integer,timestamp with time zone);

drop function delete_events(uuid,uuid[],timestamp with time zone);

drop function lease_blocks(uuid[],integer,timestamp with time zone);

drop function move_into_block(uuid,uuid[],timestamp with time zone);

drop function replace_block(uuid,integer,uuid[],integer,text,bytea);

-- Makes the row of a packed block before any event names it. If its writer never finishes, the row is left empty and
-- stale, which is how an object that a crash left in the bucket is found and removed.
-- Returns false if one of its events is erased or being erased, since that erasure would not find this block.
create or replace function begin_block(p_block jsonb, p_sealed bytea, p_lease_ms integer, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_block blocks := jsonb_populate_record(null::blocks, p_block);
begin
  perform wait_for_the_disk();
  if (select count(*) from (select from events where id = any(v_block.stray_ids) for key share skip locked) kept)
     < cardinality(v_block.stray_ids) then
    return false;
  end if;
  insert into blocks (id, tenant_id, app_id, stage, event_ids, stray_ids, plain_bytes, key_id, sealed, stale_since, leased_until)
  values (v_block.id, v_block.tenant_id, v_block.app_id, v_block.stage, '{}', v_block.stray_ids, v_block.plain_bytes,
          v_block.key_id, p_sealed, clock_timestamp(), coalesce(p_now, clock_timestamp()) + p_lease_ms * interval '1 ms');
  return true;
end $$;

-- Follows a write to the bucket that was not recorded. Its writer's lease may have run out, so it may have replaced newer
-- contents, or brought back an object that was removed. The raised fence keeps today's writer from calling the block clean.
create or replace function doubt_block(p_block jsonb, p_lease_ms integer, p_now timestamptz) returns void
language plpgsql as $$
begin
  insert into blocks as b (id, tenant_id, app_id, stage, event_ids, stray_ids, plain_bytes, key_id, stale_since, leased_until, fence)
  select id, tenant_id, app_id, stage, '{}', stray_ids, plain_bytes, key_id, clock_timestamp(),
         coalesce(p_now, clock_timestamp()) + p_lease_ms * interval '1 ms', 1
  from jsonb_populate_record(null::blocks, p_block)
  on conflict (id) do update
  set fence = b.fence + 1, stale_since = coalesce(b.stale_since, excluded.stale_since),
      stray_ids = array(select unnest(b.stray_ids || excluded.stray_ids) except select unnest(b.event_ids));
end $$;

-- Takes these events, which the caller has locked, out of where their requests are kept. A block that they leave
-- still holds their bytes, so it is stale until it has been rewritten.
create or replace function erase_bodies(p_event_ids uuid[]) returns void
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_block_ids uuid[] := array(select distinct block_id from events where id = any(p_event_ids) and block_id is not null);
begin
  delete from payloads where event_id = any(p_event_ids);
  if v_block_ids = '{}' then return; end if;

  perform from blocks where id = any(v_block_ids) order by id for update;
  update blocks
  set event_ids = array(select id from unnest(event_ids) id where id <> all(p_event_ids)),
      stray_ids = stray_ids || array(select id from unnest(event_ids) id where id = any(p_event_ids)),
      stale_since = coalesce(stale_since, clock_timestamp())
  where id = any(v_block_ids);
  delete from blocks where id = any(v_block_ids) and event_ids = '{}' and stage <> 'archived';
end $$;

-- Leases blocks in order to rewrite or remove them. One that another process is writing comes back with no fence,
-- and one that is gone does not come back.
create or replace function lease_blocks(p_ids uuid[], p_lease_ms integer, p_now timestamptz)
returns table (id uuid, fence integer, tenant_id uuid, app_id uuid, stage text, event_ids uuid[], sealed bytea)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
begin
  -- The bucket is changed next, so a crash must not undo what this has read.
  perform wait_for_the_disk();
  perform from blocks where id = any(p_ids) order by id for update;
  return query
  select id, null::integer, tenant_id, app_id, stage, '{}'::uuid[], null::bytea
  from blocks where id = any(p_ids) and leased_until > v_now;
  return query
  update blocks set leased_until = v_now + p_lease_ms * interval '1 ms', fence = fence + 1
  where id = any(p_ids) and coalesce(leased_until <= v_now, true)
  returning id, fence, tenant_id, app_id, stage, event_ids, sealed;
end $$;

-- Points events at the block that begin_block began for them, and frees where they were. Returns false if it is too late.
-- It passes over an event that is busy, or has been erased, replayed or accepted again since it was read.
create or replace function move_into_block(p_block_id uuid, p_event_ids uuid[], p_ended_by timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_ids uuid[] := array(
    select id from events where id = any(p_event_ids) and finished_at <= p_ended_by order by id for no key update skip locked);
begin
  perform from blocks where id = any(array(select block_id from events where id = any(v_ids)) || p_block_id)
  order by id for update;
  -- A raised fence means that its lease ran out, and another process may have removed its object.
  update blocks
  set event_ids = v_ids, stray_ids = array(select unnest(p_event_ids) except select unnest(v_ids)), leased_until = null,
      stale_since = case when cardinality(v_ids) < cardinality(p_event_ids) then stale_since end
  where id = p_block_id and fence = 0;
  if not found then return false; end if;

  perform erase_bodies(v_ids);
  update events set block_id = p_block_id where id = any(v_ids);
  return true;
end $$;

-- Records that a leased block was rewritten with only p_event_ids. It stays stale if more have left it meanwhile.
-- Returns false if the lease was lost.
create or replace function replace_block(
  p_id uuid, p_fence integer, p_event_ids uuid[], p_plain_bytes integer, p_key_id text, p_sealed bytea) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  update blocks
  set (plain_bytes, key_id, sealed, leased_until, skip_until) = (p_plain_bytes, p_key_id, p_sealed, null, null),
      stray_ids = array(select unnest(p_event_ids) except select unnest(event_ids)),
      stale_since = case when event_ids <> p_event_ids then stale_since end
  where id = p_id and fence = p_fence;
  return found;
end $$;

-- Erases events of an app at its owner's wish, whatever state they are in.
-- Answers how many there were, and the destinations for which a delivery of one was waiting.
create or replace function delete_events(
  p_app_id uuid, p_event_ids uuid[], p_now timestamptz, out erased integer, out destination_ids uuid[])
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_event_ids uuid[];
  v_delivery_ids uuid[];
begin
  perform from destinations where app_id = p_app_id order by id for no key update;
  select coalesce(array_agg(id), '{}') into v_event_ids
  from (select id, app_id from events where id = any(p_event_ids) order by id for update) locked where app_id = p_app_id;
  select coalesce(array_agg(id), '{}'), coalesce(array_agg(distinct destination_id), '{}') into v_delivery_ids, destination_ids
  from deliveries where event_id = any(v_event_ids) and status in ('queued', 'retrying');
  perform withdraw(v_delivery_ids, v_now);
  perform bring_forward(destination_ids, v_now);
  perform erase_events(v_event_ids);
  erased := cardinality(v_event_ids);
end $$;
