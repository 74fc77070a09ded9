-- Deliveries with the same order key go one at a time: all but one are `blocked`, which keeps them out of the indexes
-- that a claim reads. This unblocks the earliest, if none is unblocked.
create or replace function unblock_head(p_destination_id uuid, p_order_hash bytea) returns void
language plpgsql as $$
begin
  update waiting set blocked = false
  where blocked and delivery_id = (
    select delivery_id from waiting where destination_id = p_destination_id and order_hash = p_order_hash
    order by blocked, seq limit 1);
end $$;
