-- Marks the shard of the route snapshot that a change outdates. The stamp is random, so that a restored
-- backup cannot repeat one.
create or replace function touch_route_shard() returns trigger
language plpgsql as $$
declare
  v_slug text;
begin
  if tg_table_name = 'tenants' then
    v_slug := old.slug;
  else
    select slug into v_slug from tenants where id = new.tenant_id;
  end if;
  insert into route_shards (shard, stamp) select left(v_slug, 2), gen_random_uuid() where v_slug is not null
  on conflict (shard) do update set stamp = excluded.stamp;
  return null;
end $$;
