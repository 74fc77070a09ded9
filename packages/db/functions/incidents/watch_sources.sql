-- Starts and ends the source_silent incidents of the apps that have expect_every. Returns whether any needs an alert.
create or replace function watch_sources(p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_ids uuid[] := array(
    select id from apps where expect_every_ms is not null and deleted_at is null order by id for no key update skip locked);
  a apps;
  v_accepted_at timestamptz;
  v_resumed boolean;
  v_changed boolean := false;
begin
  for a in select * from apps where id = any(v_ids) order by id loop
    v_resumed := false;
    v_accepted_at := last_accepted_at(a.id);
    if v_accepted_at > a.heard_at then
      a.heard_at := v_accepted_at;
      update apps set heard_at = a.heard_at where id = a.id;
      v_resumed := end_incident('source_silent', a.id, 'source_resumed', v_now);
      v_changed := v_changed or v_resumed;
    end if;
    if a.heard_at <= v_now - a.expect_every_ms * interval '1 ms'
       and not exists (select from incidents where subject_id = a.id and kind = 'source_silent' and ended_at is null)
    then
      -- Alerts go in the order of their times, and the all-clear of the last silence must not follow this one.
      v_changed := note_incident(
        'source_silent', a.id, a.tenant_id, a.id, a.heard_at, '-infinity', v_now + v_resumed::integer * interval '1 ms') or v_changed;
    end if;
  end loop;
  return v_changed;
end $$;
