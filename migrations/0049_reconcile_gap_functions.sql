-- Generated from packages/db/functions, where each function is read and changed.
set local check_function_bodies = off;

-- Records what reconciling has found. p_news holds the fields of ConnectionNews, in src/statements/connections.ts.
-- Returns whether that needs an alert.
create or replace function note_connection(p_app_id uuid, p_job_id uuid, p_news jsonb, p_now timestamptz) returns boolean
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  c connections;
begin
  update connections
  set checked_up_to = greatest(checked_up_to, (p_news ->> 'checkedUpTo')::timestamptz),
      settled_up_to = greatest(settled_up_to, (p_news ->> 'settledUpTo')::timestamptz),
      gap_from = least(gap_from, (p_news ->> 'gapFrom')::timestamptz),
      gap_to = greatest(gap_to, (p_news ->> 'gapTo')::timestamptz),
      was_quiet = coalesce((p_news ->> 'wasQuiet')::boolean, was_quiet),
      subscribed = coalesce(p_news -> 'subscribed', subscribed),
      webhook_read_at = case when p_news ? 'subscribed' then v_now else webhook_read_at end,
      error = case when p_news ? 'error' then p_news ->> 'error' else error end
  where app_id = p_app_id and job_id = p_job_id
  returning * into c;
  if not found then return false; end if;

  if c.error is null then perform end_incident('connection_broken', p_app_id, null, v_now); end if;
  if (p_news ->> 'nothingWasMissing')::boolean then perform end_incident('events_recovered', p_app_id, null, v_now); end if;
  if (p_news ->> 'isBroken')::boolean then
    return note_incident('connection_broken', p_app_id, c.tenant_id, p_app_id, c.settled_up_to, '-infinity', v_now);
  end if;
  if p_news ? 'gapTo' then
    return note_incident('events_unrecoverable', p_app_id, c.tenant_id, p_app_id, v_now, v_now - interval '24 h', v_now);
  end if;
  return false;
end $$;

-- Keeps a provider's key for an app, and starts the job that reads its log. If the app had a key, and p_carries_on, the
-- position and the counts stay. The first round is in p_wait_ms, or sooner if one was due or the last one failed.
create or replace function save_connection(
  p_app_id uuid, p_job_id uuid, p_sealed_key bytea, p_connected_at timestamptz, p_subscribed jsonb, p_carries_on boolean,
  p_wait_ms integer, p_now timestamptz) returns void
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_tenant_id uuid;
  v_old connections;
begin
  select tenant_id into v_tenant_id from apps where id = p_app_id and deleted_at is null for no key update;
  if not found then return; end if;
  if p_carries_on then select * into v_old from connections where app_id = p_app_id for update; end if;
  perform forget_connection(p_app_id, v_now);
  insert into connections (app_id, tenant_id, job_id, sealed_key, connected_at, checked_up_to, settled_up_to,
                           webhook_read_at, subscribed, recovered, unrecoverable, gap_from, gap_to)
  values (p_app_id, v_tenant_id, p_job_id, p_sealed_key, coalesce(v_old.connected_at, p_connected_at), v_old.checked_up_to,
          coalesce(v_old.settled_up_to, p_connected_at), v_now, p_subscribed, coalesce(v_old.recovered, 0),
          coalesce(v_old.unrecoverable, 0), v_old.gap_from, v_old.gap_to);
  -- It has no account, so that no one lists or cancels it.
  insert into jobs (id, app_id, type, created_at, due_at, state)
  values (p_job_id, p_app_id, 'reconcile', v_now,
          least(v_now + p_wait_ms * interval '1 ms', (select due_at from jobs where id = v_old.job_id),
                case when v_old.error is not null then v_now end),
          jsonb_build_object('appId', p_app_id, 'connectionId', p_job_id));
end $$;
