-- Picks the delivery that next tests an open breaker. Probes go through the backlog from newest to oldest and round
-- again, so that one bad event cannot keep the breaker open. An attempt that a crash cut off goes first. So does a new
-- arrival, but only every other time.
create or replace function next_probe(d destinations, p_now timestamptz) returns uuid
language plpgsql as $$
declare
  v_newest waiting;
  v_next waiting;
begin
  select * into v_next from waiting where destination_id = d.id and leased_until <= p_now order by leased_until limit 1;
  if found then return v_next.delivery_id; end if;

  select * into v_newest from waiting w
  where destination_id = d.id and leased_until is null and not blocked and not is_delayed(w, p_now)
  order by seq desc limit 1;
  if not found then return null; end if;
  if v_newest.seq > d.newest_probed_seq and not d.probed_newcomer then
    update destinations set newest_probed_seq = v_newest.seq, probed_newcomer = true where id = d.id;
    return v_newest.delivery_id;
  end if;

  select * into v_next from waiting w
  where destination_id = d.id and leased_until is null and not blocked and not is_delayed(w, p_now) and seq < d.probed_seq
  order by seq desc limit 1;
  if not found then v_next := v_newest; end if;
  update destinations
  set probed_seq = v_next.seq, newest_probed_seq = greatest(newest_probed_seq, v_next.seq), probed_newcomer = false
  where id = d.id;
  return v_next.delivery_id;
end $$;
