import { createDatabase } from "@anyhook/db";
import { connectPostgres } from "@anyhook/db/drivers/postgres";
import { ADMIN_TOKEN, quickstart } from "@anyhook/testkit";
import type { Defer } from "../cleanup.ts";
import { PROVIDER_SECRET, payloads } from "../payloads.ts";
import { serve } from "../serve.ts";
import { addApps, addEvents, addSearchKeys, EVENT_SPACING_MS, HISTORY_ENDS_MS, type Strand } from "./history.ts";

export interface Size {
  events: number;
  apps: number;
}

/** More than a page. */
const RARE_EVENTS = 60;
const EXPIRED_EVENTS = 10_000;
/** The newest events of the busy app, and the only ones with bodies. */
const SEARCHABLE_EVENTS = 510;
const TYPES = ["push", "issues.opened", "issues.closed", "release.created", "star.created", "fork", "ping"];
const SLUGS = ["busy", "failing", "backlogged", "held", "half-held", "quiet", "expiring", "replayed"] as const;
export type Slug = (typeof SLUGS)[number];

/**
 * A database of this size, behind a relay that runs nothing of its own accord. One account has an app for each kind
 * of history, in which whatever is rare is also oldest. Another has a tenth of all the apps.
 */
export async function buildWorld(defer: Defer, serverUrl: string, size: Size) {
  const { url, databaseUrl } = await serve(defer, "node", serverUrl, ["--role", "ingest,api"]);
  const driver = connectPostgres({ url: databaseUrl, maxConnections: 1, connectTimeoutMs: 60_000 });
  defer(driver.close);
  const db = createDatabase(driver);

  const [account, wide] = [await quickstart(url, {}, ADMIN_TOKEN), await quickstart(url, {}, ADMIN_TOKEN)];
  const apps = {} as Record<Slug, { id: string; inboundUrl: string; destinations: [{ id: string }] }>;
  for (const slug of SLUGS) {
    const { body } = await account.api.post("/apps", {
      ...{
        name: slug,
        source: "github",
        provider_secrets: [PROVIDER_SECRET],
        search_keys: slug === "busy" ? ["customer"] : [],
      },
      destinations: (slug === "half-held" ? [1, 2] : [1]).map((path) => ({ url: `http://127.0.0.1:9/${path}` })),
      ...(slug === "expiring" || slug === "replayed" ? { retention_days: 1 } : {}),
    });
    apps[slug] = body.app;
  }
  const [wideId] = (
    await db.query("select id from tenants where strpos($1, slug) > 0", [wide.inbound_url])
  ).rows.flat();
  const wideApps = await addApps(db, size.apps / 10, wideId as string);
  const otherApps = await addApps(db, size.apps - wideApps.length);

  const of = (slug: Slug, status: Strand["status"], types = TYPES): Strand => ({
    appIds: [apps[slug].id],
    status,
    types,
  });
  const rare = [
    of("busy", "failed", ["push"]),
    of("busy", "success", ["rare"]),
    of("quiet", "failed", ["push"]),
    of("failing", "success"),
    of("backlogged", "success", ["rare"]),
    of("held", "failed"),
  ];
  const common = [
    ...[of("busy", "success"), of("busy", "success"), of("failing", "failed"), of("backlogged", "queued")],
    ...[of("held", "queued"), of("half-held", "queued"), of("expiring", "success")],
    { ...of("replayed", "success"), justEnded: true },
    ...[wideApps, otherApps].map((appIds): Strand => ({ appIds, status: "success", types: TYPES })),
  ];
  await addEvents(db, rare, RARE_EVENTS * rare.length, HISTORY_ENDS_MS - size.events * EVENT_SPACING_MS);
  await addEvents(db, common, size.events, HISTORY_ENDS_MS);
  const expired = [of("expiring", "success"), of("replayed", "success")];
  await addEvents(db, expired, EXPIRED_EVENTS, HISTORY_ENDS_MS + EXPIRED_EVENTS * EVENT_SPACING_MS);
  await db.query("insert into payloads (event_id, sealed) select id, '' from events");
  await addSearchKeys(db, apps.busy.id);
  // What pruning would have counted by now.
  const countAll =
    "select bool_or(count_history(a, 1000000, now())) from apps a where tenant_id = (select tenant_id from apps where id = $1)";
  await db.query("analyze");
  while ((await db.query(countAll, [apps.busy.id])).rows[0]?.[0]);
  await db.query("truncate event_count_changes");
  await db.query("update apps set next_prune_at = 'infinity'");
  await db.query("update destinations set next_due_at = now() where id in (select destination_id from waiting)");
  await db.query(
    "update destinations set breaker_opened_at = now(), probe_at = now() + '1 h', probe_wait_ms = 0 where id = any($1)",
    [[apps.held, apps["half-held"]].map(({ destinations }) => destinations[0].id)],
  );

  const post = async (payload: { headers: Record<string, string>; body: Uint8Array }) =>
    (await fetch(apps.busy.inboundUrl, { method: "POST", ...payload })).status;
  for (let sent = 0; sent < SEARCHABLE_EVENTS; sent += 30) await Promise.all(payloads.slice(0, 30).map(post));
  await db.query("vacuum analyze");
  return { db, databaseUrl, api: account.api, wideApi: wide.api, apps, post };
}

export type World = Awaited<ReturnType<typeof buildWorld>>;
