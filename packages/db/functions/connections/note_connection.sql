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
