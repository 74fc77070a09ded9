-- Takes deliveries off the schedule. One whose attempt is under way keeps its row, marked `withdrawn`, until that ends.
-- So it still counts toward a cap, and still holds back its order key.
create or replace function withdraw(p_delivery_ids uuid[], p_now timestamptz) returns void
language plpgsql as $$
begin
  update waiting set withdrawn = true where delivery_id = any(p_delivery_ids) and leased_until > p_now;
  perform remove_waiting(array(
    select delivery_id from waiting where delivery_id = any(p_delivery_ids) and not coalesce(leased_until > p_now, false)));
end $$;
