-- Deletes rows from the schedule, and lets the next delivery of each order key go.
create or replace function remove_waiting(p_delivery_ids uuid[]) returns void
language plpgsql as $$
declare
  v_key record;
begin
  for v_key in
    with removed as (delete from waiting where delivery_id = any(p_delivery_ids) returning destination_id, order_hash)
    select distinct destination_id, order_hash from removed where order_hash is not null
  loop
    perform unblock_head(v_key.destination_id, v_key.order_hash);
  end loop;
end $$;
