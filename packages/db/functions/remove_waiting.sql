-- Deletes rows from the schedule, and lets the next delivery of each order key go.
create or replace function remove_waiting(p_delivery_ids uuid[]) returns void
language plpgsql as $$
declare
  v_destination_ids uuid[];
  v_order_hashes bytea[];
begin
  with removed as (delete from waiting where delivery_id = any(p_delivery_ids) returning destination_id, order_hash)
  select array_agg(destination_id), array_agg(order_hash) into v_destination_ids, v_order_hashes
  from removed where order_hash is not null;
  if v_order_hashes is not null then perform unblock_heads(v_destination_ids, v_order_hashes); end if;
end $$;
