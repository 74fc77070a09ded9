-- Follows a rejection: drops the app's oldest rejected events, past a count or a total size, and notes an
-- incident if its last p_run events, all within the hour, were rejected. Returns whether that started one.
create or replace function after_rejection(
  p_tenant_id uuid, p_app_id uuid, p_max_events integer, p_max_bytes bigint, p_run integer, p_now timestamptz)
returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_run_from timestamptz;
  v_dropped_ids uuid[];
begin
  v_dropped_ids := array(
    select id from events
    where status = 'rejected' and id = any(array(
      select id from (
        select id, row_number() over newest as place, sum(body_bytes) over newest as bytes
        from events where tenant_id = p_tenant_id and status = 'rejected' and app_id = p_app_id and not acknowledged
        window newest as (order by id desc)) kept
      where place > p_max_events or bytes > p_max_bytes))
    order by id for update skip locked);
  perform erase_events(v_dropped_ids);
  -- These can no longer be released, so they are missing again.
  delete from receipts where event_id = any(v_dropped_ids);

  select min(received_at) into v_run_from
  from (select status, received_at from events where app_id = p_app_id order by id desc limit p_run) latest
  having count(*) filter (where status = 'rejected' and received_at > v_now - interval '1 h') = p_run;
  if v_run_from is null then return false; end if;
  -- An event that was accepted since the last run makes this run a new incident.
  return note_incident('signatures_rejected', p_app_id, p_tenant_id, p_app_id, v_run_from,
                       greatest(v_now - interval '24 h', last_accepted_at(p_app_id)), v_now);
end $$;
