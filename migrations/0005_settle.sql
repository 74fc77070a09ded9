create type attempt_result as (
  delivery_id uuid,
  event_id uuid,
  destination_id uuid,
  fence integer,
  number integer,
  started_at timestamptz,
  duration_ms integer,
  response_status integer,
  succeeded boolean,
  retry_in_ms double precision,
  slow boolean,
  sealed_offset integer,
  sealed_length integer
);

-- Records a batch of attempts, then ends or reschedules each delivery. A result whose fence is out of
-- date changes nothing, so repeating a call is harmless.
create function settle(p_results jsonb, p_sealed bytea, p_now timestamptz) returns void
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
  v_batch attempt_result[] := array(select r from jsonb_populate_recordset(null::attempt_result, p_results) r);
  v_believed attempt_result[];
  v_destination record;
begin
  perform from destinations where id = any(array(select destination_id from unnest(v_batch)))
  order by id for no key update;
  perform from events where id = any(array(select event_id from unnest(v_batch))) order by id for no key update;

  v_believed := array(
    select r from unnest(v_batch) r
    where (select w.fence = r.fence and w.leased_until is not null from waiting w where w.delivery_id = r.delivery_id));

  -- A delivery that was ended while its attempt was in the air still shows that attempt.
  insert into attempts (delivery_id, number, started_at, duration_ms, response_status, sealed)
  select delivery_id, number, started_at, duration_ms, response_status,
         substr(p_sealed, sealed_offset + 1, sealed_length)
  from (select * from unnest(v_believed)
        union all
        select * from unnest(v_batch) r
        where (select d.status in ('superseded', 'failed') from deliveries d where d.id = r.delivery_id)) made
  on conflict do nothing;

  delete from waiting where delivery_id = any(array(select delivery_id from unnest(v_believed) where retry_in_ms is null));
  update waiting w
  set (attempts, due_at, leased_until) = (
    select r.number, v_now + r.retry_in_ms * interval '1 ms', null::timestamptz
    from unnest(v_believed) r where r.delivery_id = w.delivery_id)
  where w.delivery_id = any(array(select delivery_id from unnest(v_believed) where retry_in_ms is not null));

  update deliveries d
  set status = (
    select case when r.succeeded then 'success' when r.retry_in_ms is null then 'failed' else 'retrying' end
    from unnest(v_believed) r where r.delivery_id = d.id)
  where d.id = any(array(select delivery_id from unnest(v_believed)));
  perform refresh_events(array(select event_id from unnest(v_believed)), v_now);

  for v_destination in
    select destination_id as id, bool_or(slow) as slow, v_now + min(retry_in_ms) * interval '1 ms' as retry_at
    from unnest(v_believed) group by destination_id
  loop
    update destinations set slow = v_destination.slow, next_due_at = least(next_due_at, v_destination.retry_at)
    where id = v_destination.id
      and (slow <> v_destination.slow or v_destination.retry_at < coalesce(next_due_at, 'infinity'));
  end loop;
end $$;
