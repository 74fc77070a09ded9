-- Fails about p_batch of a deleted destination's waiting deliveries. Answers how many, and whether more are waiting.
create or replace function fail_deleted_backlog(
  p_destination_id uuid, p_batch integer, p_now timestamptz, out failed integer, out more boolean)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_ids uuid[];
begin
  failed := 0;
  more := false;
  perform from destinations where id = p_destination_id and deleted_at is not null for no key update;
  if not found then return; end if;

  v_ids := array(
    select delivery_id from waiting where destination_id = p_destination_id and leased_until is not null
    union all
    (select delivery_id from waiting where destination_id = p_destination_id and leased_until is null and not blocked
     limit p_batch)
    union all
    (select delivery_id from waiting where destination_id = p_destination_id and order_hash is not null and blocked
     limit p_batch));
  select count(*) into failed from waiting where delivery_id = any(v_ids) and not withdrawn;
  perform fail_deliveries(v_ids, coalesce(p_now, clock_timestamp()));
  more := exists (
    select from waiting where destination_id = p_destination_id and leased_until is null and not blocked
    union all
    select from waiting where destination_id = p_destination_id and order_hash is not null and blocked);
  if not more then
    update destinations set next_due_at = null where id = p_destination_id;
  end if;
end $$;
