-- Leases due deliveries, and returns all that their attempts need. A lease ends a little after its attempt must, so
-- if its holder dies the delivery simply falls due again.
--
-- Destinations are served in the order given, each up to its entry in p_slots and p_bytes. p_rules holds the fields of
-- ClaimRules, in src/statements/claim.ts. Among them are the kinds of destination that the caller can serve, and the needs that it knows.
create or replace function claim(p_destination_ids uuid[], p_slots integer[], p_bytes bigint[], p_rules jsonb, p_now timestamptz)
returns table (
  delivery_id uuid, event_id uuid, destination_id uuid, app_id uuid, tenant_id uuid, kind text, fence integer,
  attempt_number integer, attempts_spent integer, counted boolean, abandoned boolean, is_replay boolean,
  replay_id uuid, received_at timestamptz, signature_valid boolean, event_source text, app_source text, plan text,
  event_type text, has_script boolean, app_slug text,
  timeout_s integer, max_concurrency integer, body_bytes integer, order_hash text, leaves_nothing boolean,
  sealed_app bytea, sealed_destination bytea, sealed_payload bytea, block_id uuid)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
declare
  v_kinds jsonb := p_rules -> 'kinds';
  v_known_needs jsonb := coalesce(p_rules -> 'knownNeeds', '[]');
  v_max_rows integer := p_rules ->> 'maxRows';
  v_largest_body bigint := p_rules ->> 'largestBodyBytes';
  v_max_leased integer := p_rules ->> 'maxLeased';
  v_skip_slow boolean := coalesce(p_rules -> 'skipSlow' = 'true', false);
  v_skip_new_formats boolean := coalesce(p_rules -> 'skipNewFormats' = 'true', false);
  v_skip_tenant_ids jsonb := coalesce(p_rules -> 'skipTenantIds', '[]');
  v_lease_grace_ms integer := p_rules ->> 'leaseGraceMs';
  v_lease_token integer := p_rules ->> 'leaseToken';
  v_free_crashes integer := p_rules ->> 'freeCrashes';
  v_now timestamptz;
  v_asked record;
  v_destination destinations;
  v_cap integer;
  v_slots integer;
  v_ids uuid[];
  v_claimed uuid[] := '{}';
  v_first_places bigint[] := '{}';
  v_abandoned uuid[] := '{}';
  v_bytes_left bigint := p_rules ->> 'maxBytes';
  v_caught_up uuid[];
begin
  perform from destinations where id = any(p_destination_ids) order by id for no key update;
  v_now := coalesce(p_now, clock_timestamp());

  for v_asked in select * from unnest(p_destination_ids, p_slots, p_bytes) asked (id, slots, bytes) loop
    v_slots := least(v_asked.slots, v_max_rows - cardinality(v_claimed));
    exit when v_slots <= 0 or v_bytes_left <= 0;
    select * into v_destination from destinations d
    where id = v_asked.id and deleted_at is null and enabled and v_kinds ? kind and v_known_needs ?& needs
      and not (v_skip_slow and slow) and not v_skip_tenant_ids ? tenant_id::text and coalesce(probe_at <= v_now, true)
      and (select coalesce(expires_at > v_now, true) from tenants where id = d.tenant_id);
    continue when not found;

    -- A delivery that was cancelled in mid-attempt keeps its row until its lease ends.
    v_ids := array(
      select delivery_id from waiting where destination_id = v_destination.id and leased_until <= v_now and withdrawn);
    if v_ids <> '{}' then perform remove_waiting(v_ids); end if;

    v_cap := concurrency_cap(v_destination, v_max_leased, v_now);
    if v_cap is not null then
      v_slots := least(v_slots, v_cap - (
        select count(*) from waiting where destination_id = v_destination.id and leased_until > v_now));
    end if;
    v_slots := least(v_slots, rate_allowance(v_destination, v_now));
    continue when v_slots <= 0;

    v_ids := case when v_destination.breaker_opened_at is null
                  then next_deliveries(v_destination, v_slots, least(v_asked.bytes, v_bytes_left), v_now)
                  else array_remove(array[next_probe(v_destination, v_now)], null) end;
    if v_largest_body is not null then
      v_ids := array(
        select id from unnest(v_ids) id where (select body_bytes <= v_largest_body from waiting where delivery_id = id));
    end if;
    if v_skip_new_formats then
      v_ids := array(
        select asked.id from unnest(v_ids) asked (id)
        where (select block_id is null and only_delivery_id(id) <> asked.id from events where id = event_of_delivery(asked.id)));
    end if;
    continue when v_ids = '{}';

    -- A row that still has a lease was cut off by a crash. After too many, the delivery may be their cause.
    select v_abandoned || array_agg(delivery_id) filter (where leased_until is not null and crashes >= v_free_crashes),
           v_bytes_left - sum(body_bytes)
    into v_abandoned, v_bytes_left from waiting where delivery_id = any(v_ids);
    update waiting
    set leased_until = v_now + (v_destination.timeout_s * 1000 + v_lease_grace_ms) * interval '1 ms',
        fence = fence + 1,
        lease_token = v_lease_token,
        crashes = least(crashes + (leased_until is not null)::integer, 1000),
        -- A try before the due time is allowed once after a recovery. A probe does not use that up.
        early_after = case when v_destination.breaker_opened_at is not null then early_after end,
        attempt_kind = case when v_destination.breaker_opened_at is not null then 'probe'
                            when due_at > v_now then 'early' else 'counted' end
    where delivery_id = any(v_ids);
    v_first_places := v_first_places || (cardinality(v_claimed) + 1);
    v_claimed := v_claimed || v_ids;

    if v_destination.rate_per_s is not null then
      update destinations
      set rate_full_at = greatest(rate_full_at, v_now) + interval '1 s' * cardinality(v_ids) / rate_per_s
      where id = v_destination.id;
    end if;
  end loop;

  -- A destination with nothing left to claim is not due until its next work. Saying so takes the full lock, which
  -- is not free while an accept is adding work. That destination is skipped, and stays due.
  v_caught_up := array(
    select id from destinations d
    where id = any(p_destination_ids) and deleted_at is null and next_due_at <= v_now
      and coalesce(next_work(d, null, true, v_now) > v_now, true)
    for update skip locked);
  if v_caught_up <> '{}' then
    update destinations d set next_due_at = next_work(d, null, true, v_now) where id = any(v_caught_up);
  end if;

  -- `offset 0` keeps each join a single index lookup.
  return query
  select w.delivery_id, e.id, d.id, a.id, t.id, d.kind, w.fence, w.attempts + 1, w.attempts_spent::integer,
         w.attempt_kind = 'counted', w.delivery_id = any(v_abandoned), l.is_replay is true, l.replay_id, e.received_at,
         e.signature_valid, e.source, a.source, t.plan, e.event_type, d.has_script, case when d.has_script then a.slug end,
         d.timeout_s, d.max_concurrency, w.body_bytes, encode(w.order_hash, 'hex'),
         v_max_leased is not null and next_work(d.whole, v_max_leased, false, v_now) is null,
         -- Only the first of a destination's rows carries its settings and its app's.
         case when claimed.place = any(v_first_places) then a.sealed_config end,
         case when claimed.place = any(v_first_places) then d.sealed_config end,
         case when w.delivery_id <> all(v_abandoned) and e.block_id is null then read_lone_body(e.id) end, e.block_id
  from unnest(v_claimed) with ordinality claimed (id, place)
  cross join lateral (select * from waiting where delivery_id = claimed.id offset 0) w
  cross join lateral (select event_of_delivery(w.delivery_id) as id offset 0) wanted
  cross join lateral (select * from events where id = wanted.id offset 0) e
  left join lateral (select * from deliveries where id = w.delivery_id and e.only_destination_id is null offset 0) l on true
  cross join lateral (
    select *, whole, 'transform' = any(needs) as has_script from destinations whole where id = w.destination_id offset 0) d
  cross join lateral (select * from apps where id = d.app_id offset 0) a
  cross join lateral (select * from tenants where id = a.tenant_id offset 0) t
  order by claimed.place;
end $$;
