-- Sorts after every id made before this time, and before every other. It is idBoundary in the core.
create or replace function id_boundary(p_at timestamptz) returns uuid
language sql immutable as $$
  select (lpad(to_hex(floor(extract(epoch from p_at) * 1000)::bigint), 12, '0') || '00000000000000000000')::uuid
$$;
