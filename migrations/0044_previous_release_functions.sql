-- Generated from packages/db/functions, where each function is read and changed.
set local check_function_bodies = off;

-- The release before also erases deleted apps through this, and knows nothing of their jobs. So it takes their steps too.
create or replace function prune_app(p_quotas jsonb, p_batch integer, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_app_id uuid := (select id from jobs where due_at is not null and type = 'delete_app' order by due_at limit 1);
begin
  if v_app_id is null then return prune_next_app(p_quotas, p_batch, p_now); end if;
  if erase_deleted_app(v_app_id, p_batch) = 0 then
    update jobs set status = 'done', due_at = null where id = v_app_id;
  end if;
  return true;
end $$;

-- The release before fails a deleted destination's backlog with this. It passes null to look for an unfinished one,
-- which now has a job. Returns whether there may be more to do.
create or replace function retire_destination(p_destination_id uuid, p_batch integer, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_id uuid := coalesce(p_destination_id, (
    select id from jobs where due_at is not null and type = 'delete_destination' order by due_at limit 1));
begin
  if v_id is null then return false; end if;
  if (select more from fail_deleted_backlog(v_id, p_batch, p_now)) then return true; end if;
  update jobs set status = 'done', due_at = null where id = v_id;
  return p_destination_id is null;
end $$;

-- Visits the app whose turn it is: erases up to p_batch events that are past their retention, and keeps up its counts.
-- p_quotas gives each plan's retentionDays. Returns false if no app's turn has come.
create or replace function prune_next_app(p_quotas jsonb, p_batch integer, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_app apps;
  v_kept_for interval;
  v_kept_from_id uuid;
  v_pull_ids uuid[];
  v_month_id uuid := new_id(utc_month(v_now - interval '168 h')::timestamp at time zone 'UTC');
  v_old_ids uuid[];
  v_ids uuid[];
  v_pruned_to_id uuid;
  v_more_to_count boolean;
begin
  select * into v_app from apps where next_prune_at <= v_now and deleted_at is null order by next_prune_at limit 1;
  if not found then return false; end if;
  select * into v_app from apps where id = v_app.id and deleted_at is null for no key update;
  if not found then return true; end if;

  select least(v_app.retention_days, (p_quotas -> plan ->> 'retentionDays')::integer) * interval '24 h' into v_kept_for
  from tenants where id = v_app.tenant_id;
  v_pull_ids := array(
    select id from destinations where app_id = v_app.id and kind = 'pull' and deleted_at is null order by id for no key update);
  -- An event ends after it arrives, so only ids older than the period need looking at.
  v_kept_from_id := new_id(v_now - v_kept_for + interval '1 ms');
  -- Old events that are kept, as after a replay, are passed once in each pass and not in each step.
  v_old_ids := array(
    select id from events
    where app_id = any(array[v_app.id]) and id > coalesce(v_app.pruned_to_id, id_boundary('epoch')) and id < v_kept_from_id
    order by app_id, id limit p_batch);
  v_pruned_to_id := v_old_ids[p_batch];
  v_ids := array(
    select id from events where id = any(v_old_ids) and finished_at <= v_now - v_kept_for
    order by id for update skip locked);
  -- A delivery that is ignored for status may still be waiting, and holding its order key.
  if v_pull_ids <> '{}' and v_ids <> '{}' then
    perform withdraw(array(select id from deliveries where event_id = any(v_ids) and status in ('queued', 'retrying')), v_now);
    perform bring_forward(v_pull_ids, v_now);
  end if;
  -- Events over the quota wait until 7 days into the next month, when there is room to replay them.
  v_ids := v_ids || array(
    select id from events
    where tenant_id = v_app.tenant_id and status = 'quota_exceeded' and app_id = v_app.id
      and id < v_month_id
      and utc_month(received_at) < utc_month(v_now - interval '168 h')
    order by id limit p_batch - cardinality(v_ids) for update skip locked);
  perform erase_events(v_ids);
  delete from replays where id = any(array(
    select id from replays where app_id = v_app.id and status <> 'running' and created_at <= v_now - v_kept_for
    limit p_batch for update skip locked));

  v_more_to_count := count_history(v_app, 20 * p_batch, v_now);
  delete from attempt_counts
  where destination_id = any(array(select id from destinations where app_id = v_app.id))
    and hour < v_now - v_kept_for - interval '1 h';

  -- As long as APP_HISTORY_MS in the core.
  delete from app_versions where app_id = v_app.id and replaced_at < v_now - interval '168 h';

  -- Back when its oldest event could expire; within the hour in any case, as its plan may change.
  update apps
  set pruned_to_id = v_pruned_to_id,
      next_prune_at = case when cardinality(v_ids) = p_batch or v_pruned_to_id is not null or v_more_to_count then v_now
                      else greatest(
    v_now + interval '1 min',
    least(v_now + interval '1 h',
          (select received_at + v_kept_for from events where app_id = v_app.id order by id limit 1))) end
  where id = v_app.id;
  return true;
end $$;
