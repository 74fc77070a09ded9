-- Marks these destinations as having work at p_at, unless they are due sooner. The caller holds at least a key-share
-- lock on each, so that a claim cannot call them caught up before the new work has committed.
create or replace function bring_forward(p_destination_ids uuid[], p_at timestamptz) returns void
language plpgsql as $$
declare
  v_late uuid[] := array(
    select id from destinations
    where id = any(p_destination_ids) and coalesce(next_due_at > p_at, true)
    order by id for no key update);
begin
  if v_late <> '{}' then
    update destinations set next_due_at = p_at where id = any(v_late);
  end if;
end $$;
