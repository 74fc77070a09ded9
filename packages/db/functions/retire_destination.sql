-- Fails the waiting deliveries of a deleted destination: the one named, or else any.
create or replace function retire_destination(p_destination_id uuid, p_batch integer, p_now timestamptz) returns boolean
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_id uuid := coalesce(p_destination_id, (
    select id from destinations where next_due_at is not null and deleted_at is not null limit 1));
  v_ids uuid[];
begin
  perform from destinations where id = v_id and deleted_at is not null for no key update;
  if not found then return false; end if;

  v_ids := array(
    select delivery_id from waiting where destination_id = v_id and leased_until is not null
    union all
    (select delivery_id from waiting where destination_id = v_id and leased_until is null and not blocked limit p_batch)
    union all
    (select delivery_id from waiting where destination_id = v_id and order_hash is not null and blocked limit p_batch));
  perform fail_deliveries(v_ids, v_now);
  if not exists (
    select from waiting where destination_id = v_id and leased_until is null and not blocked
    union all
    select from waiting where destination_id = v_id and order_hash is not null and blocked)
  then
    update destinations set next_due_at = null where id = v_id;
  end if;
  return true;
end $$;
