-- Why a delivery has not been sent yet, and when it is next tried if that is known: the fields of WaitingFor, in
-- src/queries/deliveries.ts. Null once it has ended, and while its attempt is under way.
create or replace function waiting_for(p_delivery_id uuid, p_now timestamptz) returns jsonb
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  w waiting;
  d destinations;
  v_head waiting;
begin
  select * into w from waiting where delivery_id = p_delivery_id;
  if not found or w.withdrawn or w.leased_until > v_now then return null; end if;
  select * into d from destinations where id = w.destination_id;
  v_head := w;
  if w.blocked then
    select * into v_head from waiting where destination_id = d.id and order_hash = w.order_hash and not blocked limit 1;
  end if;

  return jsonb_build_object(
    'destinationId', d.id,
    'reason', case when not d.enabled then 'paused' when is_delayed(w, v_now) then 'delay'
                   when d.probe_at is not null then 'circuit_open'
                   when w.blocked then 'order_key' when w.attempts > 0 and w.due_at > v_now then 'retry'
                   when d.kind = 'pull' then 'pull_client' else 'in_line' end,
    'nextAttemptAt', case when not d.enabled then null when is_delayed(w, v_now) then w.due_at
                          else coalesce(d.probe_at, case when v_head.due_at > v_now then v_head.due_at end) end,
    'behindEventId', case when w.blocked then event_of_delivery(v_head.delivery_id) end);
end $$;
