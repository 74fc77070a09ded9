-- Deliveries with the same order key go one at a time: all but one are `blocked`, which keeps them out of the indexes
-- that a claim reads. For each pair of a destination and a key, this unblocks the earliest, if none is unblocked.
create or replace function unblock_heads(p_destination_ids uuid[], p_order_hashes bytea[]) returns void
language plpgsql as $$
begin
  update waiting set blocked = false
  where delivery_id = any(array(
    select head.delivery_id from unnest(p_destination_ids, p_order_hashes) given (destination_id, order_hash),
    lateral (select delivery_id, blocked from waiting where destination_id = given.destination_id and order_hash = given.order_hash
             order by blocked, seq limit 1) head
    where head.blocked));
end $$;
