-- Starts a delivery_stalled incident for each destination that has newly stalled. Only a success ends one: see
-- judge_destination. It reads the destinations that have work, and returns whether it started any.
create or replace function watch_destinations(p_kinds text[], p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_ids uuid[] := array(
    select id from destinations busy
    where kind = any(p_kinds) and next_due_at is not null and stalled_at is null and deleted_at is null and is_stalled(busy, v_now));
  d destinations;
  v_started boolean := false;
begin
  perform from destinations where id = any(v_ids) order by id for no key update;
  for d in
    update destinations stalled set stalled_at = v_now
    where id = any(v_ids) and stalled_at is null and is_stalled(stalled, v_now) returning *
  loop
    v_started := note_incident(
      'delivery_stalled', d.id, d.tenant_id, d.app_id, (oldest_waiting_event(d.id)).received_at, '-infinity', v_now) or v_started;
  end loop;
  return v_started;
end $$;
