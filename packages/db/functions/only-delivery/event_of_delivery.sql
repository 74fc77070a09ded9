-- The id of a delivery's event. For an id that only_delivery_id could have made, that event need not exist.
create or replace function event_of_delivery(p_delivery_id uuid) returns uuid
language plpgsql stable
set enable_seqscan = off
as $$
begin
  if substr(p_delivery_id::text, 15, 1) = '8' then return overlay(p_delivery_id::text placing '7' from 15)::uuid; end if;
  return (select event_id from deliveries where id = p_delivery_id);
end $$;
