-- Accepts events that were read from a provider's log, and marks, counts and alerts them in the same commit.
-- p_unreadable holds the receipts of events that are missing too, and cannot be stored. Each is counted once.
-- p_job_id is the connection's job, and p_counting_job_id the one whose result counts them.
--
-- Answers how many events are new, and why any was refused, in accept's words.
create or replace function accept_recovered(
  p_app_id uuid, p_job_id uuid, p_counting_job_id uuid, p_unreadable uuid[],
  p_events jsonb, p_sealed bytea, p_quotas jsonb, p_now timestamptz, p_search_keys jsonb,
  out recovered integer, out unrecoverable integer, out refusal text)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_tenant_id uuid;
  v_new_ids uuid[];
  v_recovered integer;
  v_unrecoverable integer;
begin
  perform from apps where id = p_app_id for key share;
  select tenant_id into v_tenant_id from connections where app_id = p_app_id and job_id = p_job_id for no key update;
  if not found then
    select 0, 0, 'stale_route' into recovered, unrecoverable, refusal;
    return;
  end if;

  -- The caller looked for receipts too, but an original may have come since. The items of a batch go with its first.
  with arrival as (
    select event, (event ->> 'receipt')::uuid as receipt, coalesce(event ->> 'batch_id', event ->> 'id') as request
    from jsonb_array_elements(p_events) event)
  select coalesce(jsonb_agg(event), '[]') into p_events from arrival
  where request not in (select request from arrival where exists (select from receipts where hash = receipt));

  select coalesce(array_agg(a.event_id) filter (where a.stored_id = a.event_id), '{}'), min(a.refusal)
  into v_new_ids, refusal
  from accept(p_events, p_sealed, p_quotas, p_now, 0, null, p_search_keys) a;
  update events set recovered = true where id = any(v_new_ids);
  update receipts set recovered = true
  where event_id = any(array(select (event ->> 'id')::uuid from jsonb_array_elements(p_events) event));
  v_recovered := cardinality(v_new_ids);

  insert into receipts (hash, event_id)
  select receipt, new_id(v_now) from unnest(p_unreadable) receipt where not exists (select from receipts where hash = receipt);
  get diagnostics v_unrecoverable = row_count;

  update connections c set recovered = c.recovered + v_recovered, unrecoverable = c.unrecoverable + v_unrecoverable
  where app_id = p_app_id;
  if v_recovered > 0 then
    perform note_incident('events_recovered', p_app_id, v_tenant_id, p_app_id, v_now, '-infinity', v_now);
    -- The step records this too, but a crash could come first.
    update jobs set result = result || jsonb_build_object('recovered', (result ->> 'recovered')::integer + v_recovered)
    where id = p_counting_job_id;
  end if;
  if v_unrecoverable > 0 then
    perform note_incident('events_unrecoverable', p_app_id, v_tenant_id, p_app_id, v_now, v_now - interval '24 h', v_now);
  end if;
  recovered := v_recovered;
  unrecoverable := v_unrecoverable;
end $$;
