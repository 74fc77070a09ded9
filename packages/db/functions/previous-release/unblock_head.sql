-- A statement of the release before may still be running when its function is replaced, and would then call this.
create or replace function unblock_head(p_destination_id uuid, p_order_hash bytea) returns void
language plpgsql as $$
begin
  update waiting set blocked = false
  where blocked and delivery_id = (
    select delivery_id from waiting where destination_id = p_destination_id and order_hash = p_order_hash
    order by blocked, seq limit 1);
end $$;
