-- Picks up to p_slots deliveries: first those that a crash cut off, then those that are due, then those with an early
-- try. The last may cross p_max_bytes, so that a large body is never stuck.
create or replace function next_deliveries(d destinations, p_slots integer, p_max_bytes bigint, p_now timestamptz) returns uuid[]
language plpgsql as $$
begin
  return array(
    with expired as (
      select delivery_id, body_bytes, 0 as rank, due_at, seq from waiting
      where destination_id = d.id and leased_until <= p_now
      order by leased_until limit p_slots for update skip locked),
    due as (
      select delivery_id, body_bytes, 1 as rank, due_at, seq from waiting
      where destination_id = d.id and leased_until is null and not blocked and due_at <= p_now
      order by due_at, seq limit p_slots for update skip locked),
    early as (
      select * from (
        select delivery_id, body_bytes, 2 as rank, due_at, seq from waiting
        where destination_id = d.id and early_after < d.recoveries and leased_until is null
        order by early_after, seq limit p_slots for update skip locked) allowed
      where due_at > p_now),
    lined_up as (
      select delivery_id, row_number() over line as place, sum(body_bytes) over line - body_bytes as bytes_before
      from (select * from expired union all select * from due union all select * from early) candidates
      window line as (order by rank, due_at, seq))
    select delivery_id from lined_up where place <= p_slots and bytes_before < p_max_bytes order by place);
end $$;
