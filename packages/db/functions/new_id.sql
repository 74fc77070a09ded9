-- A version 7 UUID: the time in milliseconds, then random bits.
create or replace function new_id(p_at timestamptz) returns uuid
language sql volatile as $$
  select (lpad(to_hex(floor(extract(epoch from p_at) * 1000)::bigint), 12, '0')
          || '7' || substr(gen_random_uuid()::text, 16, 3)
          || translate(right(gen_random_uuid()::text, 17), '-', ''))::uuid
$$;
