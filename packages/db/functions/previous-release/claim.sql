-- The claim of the release before, which can serve only these two kinds of destination, and knows no block or only delivery.
create or replace function claim(
  p_destination_ids uuid[], p_slots integer[], p_bytes bigint[],
  p_max_rows integer, p_max_bytes bigint, p_max_leased integer,
  p_pull boolean, p_skip_slow boolean, p_skip_tenant_ids uuid[], p_lease_grace_ms integer, p_free_crashes integer, p_now timestamptz)
returns table (
  delivery_id uuid, event_id uuid, destination_id uuid, app_id uuid, tenant_id uuid, fence integer,
  attempt_number integer, attempts_spent integer, counted boolean, abandoned boolean, is_replay boolean,
  replay_id uuid, received_at timestamptz, signature_valid boolean, event_source text, app_source text, plan text,
  timeout_s integer, max_concurrency integer, body_bytes integer, leaves_nothing boolean,
  sealed_app bytea, sealed_destination bytea, sealed_payload bytea)
language sql as $$
  select delivery_id, event_id, destination_id, app_id, tenant_id, fence, attempt_number, attempts_spent, counted,
         abandoned, is_replay, replay_id, received_at, signature_valid, event_source, app_source, plan, timeout_s,
         max_concurrency, body_bytes, leaves_nothing,
         case when signature_valid then first_value(sealed_app) over own end,
         first_value(sealed_destination) over own, sealed_payload
  from claim(p_destination_ids, p_slots, p_bytes, jsonb_build_object(
    'kinds', array[case when p_pull then 'pull' else 'http' end], 'maxRows', p_max_rows, 'maxBytes', p_max_bytes,
    'maxLeased', p_max_leased, 'skipSlow', p_skip_slow, 'skipTenantIds', p_skip_tenant_ids,
    'leaseGraceMs', p_lease_grace_ms, 'freeCrashes', p_free_crashes, 'skipNewFormats', true), p_now) with ordinality
  window own as (partition by destination_id order by ordinality)
  order by ordinality
$$;
