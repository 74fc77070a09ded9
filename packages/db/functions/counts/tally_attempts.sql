-- A destination's attempts in a range of time: how many had each response, and how many took each duration.
-- Durations from 100 ms are rounded up to two digits, so that there are few.
create or replace function tally_attempts(
  p_destination_id uuid, p_from timestamptz, p_to timestamptz, out responses jsonb, out durations jsonb)
language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
begin
  with tallied as materialized (
    select response_status, duration_ms, count(*) as attempts from attempts_to(p_destination_id, p_from, p_to)
    where not skipped group by 1, 2)
  select (select jsonb_object_agg(response, attempts) from (
            select coalesce(response_status::text, 'none') as response, sum(attempts) as attempts from tallied group by 1) r),
         (select jsonb_object_agg(ms, attempts) from (
            select (duration_ms + step - 1) / step * step as ms, sum(attempts) as attempts
            from tallied, cast(10 ^ greatest(length(duration_ms::text) - 2, 0) as integer) step group by 1) d)
  into responses, durations;
end $$;
