// Stored events, written by SQL, since a million would take minutes to send.
import { appRecord, Keyring, searchHash } from "@anyhook/core";
import type { Driver } from "@anyhook/db";
import { ENCRYPTION_KEY } from "@anyhook/testkit";

export const keyring = new Keyring([Buffer.from(ENCRYPTION_KEY, "base64")]);

/** History grows longer, not denser. */
export const EVENT_SPACING_MS = 5000;
/** On a whole hour, as the dashboard's long charts are. */
export const HISTORY_ENDS_MS = Math.floor(Date.now() / 3_600_000) * 3_600_000 - 2 * 86_400_000;

export interface Strand {
  /** In turn. */
  appIds: string[];
  status: "success" | "failed" | "queued";
  /** In turn. */
  types: string[];
  /** As after a replay. Otherwise each event ended as it arrived. */
  justEnded?: boolean;
}

/** Events that take turns among the strands, each with a delivery to its app's first destination. They get no payload. */
export async function addEvents(db: Driver, strands: Strand[], count: number, endMs: number): Promise<void> {
  await db.query(
    `with strands as materialized (
       select place - 1 as place, strand ->> 'status' as status, (strand -> 'justEnded')::boolean as just_ended,
              array(select jsonb_array_elements_text(strand -> 'types')) as types, targets.*
       from jsonb_array_elements($1) with ordinality given (strand, place),
       lateral (select array_agg(app_id) as apps, array_agg(tenant_id) as tenants, array_agg(id) as destinations
                from destinations
                where position = (select min(position) from destinations)
                  and app_id in (select jsonb_array_elements_text(strand -> 'appIds')::uuid)) targets),
     planned as materialized (
       select new_id(at) as id, at, status, case when just_ended then now() when status <> 'queued' then at end as ended,
              apps[target] as app_id, tenants[target] as tenant_id, destinations[target] as destination_id,
              types[turn % cardinality(types) + 1] as type, nextval('deliveries_seq_seq') as seq
       from generate_series(0, $2 - 1) n join strands on place = n % jsonb_array_length($1),
       lateral (select n / jsonb_array_length($1) as turn) turns,
       lateral (select turn % cardinality(apps) + 1 as target,
                       $3::timestamptz - ($2 - n) * interval '${EVENT_SPACING_MS} ms' as at) chosen
       order by n),
     events as (
       insert into events (id, tenant_id, app_id, received_at, finished_at, body_bytes, status, source, event_type,
                           only_destination_id, attempt_started_at, attempt_duration_ms, attempt_response_status, sealed_attempt)
       select id, tenant_id, app_id, at, ended, 100, status, 'github', type, destination_id, own.*
       from planned left join lateral (select at as started_at, 5 as ms, 200 as response, ''::bytea as sealed where status = 'success') own on true),
     attempts as (
       insert into attempts (delivery_id, destination_id, number, counted, started_at, duration_ms, response_status, sealed)
       select only_delivery_id(id), destination_id, 1, true, at, 5, 500, '' from planned where status = 'failed')
     insert into waiting (delivery_id, destination_id, seq, due_at, body_bytes, blocked)
     select only_delivery_id(id), destination_id, seq, at, 100, false from planned where status = 'queued'`,
    [JSON.stringify(strands), count, new Date(endMs)],
  );
}

/** Gives an app's events a search key each: `cus_1` to every so-manyth, 50 in all, and another value to each of the rest. */
export async function addSearchKeys(db: Driver, appId: string): Promise<void> {
  const [[tenantId, sealed]] = (await db.query("select tenant_id, sealed_config from apps where id = $1", [appId]))
    .rows as [[string, Uint8Array]];
  const config = appRecord.open(keyring, tenantId, appId, sealed);
  await db.query(
    `insert into search_keys (value_hash, event_id)
     select case when place % (total / 50) = 0 and place / (total / 50) <= 50 then $2::uuid else md5(id::text)::uuid end, id
     from (select id, row_number() over (order by id) as place, count(*) over () as total from events where app_id = $1) numbered`,
    [appId, searchHash(config, "cus_1")],
  );
}

/** Apps with one destination each, whose settings do not open. Without an account, each ten get a new one. */
export async function addApps(db: Driver, count: number, tenantId: string | null = null): Promise<string[]> {
  const { rows } = await db.query(
    `with accounts as (
       insert into tenants (id, slug, plan, claim_token_hash, created_at)
       select gen_random_uuid(), gen_random_uuid(), 'scale', uuid_send(gen_random_uuid()), now()
       from generate_series(1, ceil($1::integer / 10.0)::integer) where $2::uuid is null returning id),
     made as (
       insert into apps (id, tenant_id, slug, name, dedupe, sealed_config, version, created_at, next_prune_at)
       select gen_random_uuid(), coalesce($2, ((select array_agg(id) from accounts))[n / 10 + 1]), 'app-' || n, '', true,
              repeat('0', 150)::bytea, 1, now(), 'infinity'
       from generate_series(0, $1 - 1) n returning *),
     slugs as (insert into app_slugs (tenant_id, slug, app_id) select tenant_id, slug, id from made)
     insert into destinations (id, app_id, tenant_id, position, sealed_config, timeout_s, enabled, has_rules)
     select gen_random_uuid(), id, tenant_id, (select min(position) from destinations), sealed_config, 60, true, false
     from made returning app_id`,
    [count, tenantId],
  );
  return rows.map(([id]) => id as string);
}
