import { BREAKER, findDue, PLANS, type Relay, STEP_ROWS, stepJob, sweepJobs } from "@anyhook/core";
import { type ClaimedRow, claimDeliveries, pruneApp, settleAttempts } from "@anyhook/db";
import { payloads } from "../payloads.ts";
import { HISTORY_ENDS_MS, keyring } from "./history.ts";
import type { Slug, World } from "./world.ts";

/** Prepares, at no cost, and gives the step to measure. That says how many rows it returned or changed. */
export type Operation = (world: World) => Promise<() => Promise<number>>;

const HOUR_MS = 3_600_000;
const range = (hours: number) =>
  `since=${new Date(HISTORY_ENDS_MS - hours * HOUR_MS).toISOString()}&until=${new Date(HISTORY_ENDS_MS).toISOString()}`;

const get =
  <Body>(
    pathIn: string | ((world: World) => string),
    rowsOf: (body: Body) => number,
    client: "api" | "wideApi" = "api",
  ): Operation =>
  async (world) =>
  async () => {
    const path = typeof pathIn === "string" ? pathIn : pathIn(world);
    const { status, body } = await world[client].get(path);
    if (status !== 200) throw new Error(`${path} answered ${status}.`);
    return rowsOf(body);
  };

const pageRows = ({ events }: { events: unknown[] }) => events.length;
const log = (query: string, client?: "wideApi") => get(`/events?${query}`, pageRows, client);
const bucketRows = ({ buckets }: { buckets: unknown[] }) => buckets.length;
const chart = (query: string) => get(`/stats/events?${query}`, bucketRows);
const destinationOf = ({ apps }: World, slug: Slug) => apps[slug].destinations[0].id;
const destinationLog = (slug: Slug, query: string) =>
  get((world) => `/events?destination_id=${destinationOf(world, slug)}&${query}`, pageRows);
const figures = (query: string) =>
  get((world) => `/apps/busy/destinations/${destinationOf(world, "busy")}/stats?${query}`, bucketRows);
const dryRun =
  (route: string, fields: object): Operation =>
  async ({ api }) =>
  async () =>
    (await api.post(route, { ...fields, dry_run: true })).body.matched;
const day = { from: new Date(HISTORY_ENDS_MS - 24 * HOUR_MS), to: new Date(HISTORY_ENDS_MS) };
/** A search goes on for a second, so it is given a range that it can finish. */
const withBodies = `app_slug=busy&since=${new Date(HISTORY_ENDS_MS + 24 * HOUR_MS).toISOString()}`;

const ingest =
  (expected: number, headers = {}): Operation =>
  async ({ post }) =>
  async () => {
    const payload = payloads[0] as (typeof payloads)[number];
    const status = await post({ ...payload, headers: { ...payload.headers, ...headers } });
    if (status !== expected) throw new Error(`Ingest answered ${status}.`);
    return 1;
  };

const claim = ({ db, apps }: World) =>
  claimDeliveries(db, {
    destinations: [{ id: apps.backlogged.destinations[0].id, slots: 64 }],
    ...{ kinds: ["http"], maxRows: 64, maxBytes: 1e9, leaseGraceMs: HOUR_MS, freeCrashes: 2 },
  });

const success = (lease: ClaimedRow) => ({
  ...lease,
  ...{ number: lease.attemptNumber, startedAt: new Date(), durationMs: 1, slow: false, sealed: new Uint8Array(80) },
  ...{ responseStatus: 200, succeeded: true, retryInMs: null },
});

/** Makes it this app's turn. */
const prune =
  (slug: Slug): Operation =>
  async ({ db, apps }) => {
    await db.query("update apps set next_prune_at = '-infinity' where id = $1", [apps[slug].id]);
    return async () => Number(await pruneApp(db, PLANS, STEP_ROWS));
  };

/** Only what the poll and an idle sweep use of a relay. */
const relayOn = ({ db }: World) =>
  ({ db, keyring, settings: { publicUrl: "" }, async wake(_work) {}, nowMs: Date.now }) as Relay;

export const OPERATIONS: Record<string, Operation> = {
  "Log of an account": log(""),
  "Log of an app": log("app_slug=busy"),
  "Log of a quiet app": log("app_slug=quiet"),
  "Log: a range": log(`app_slug=busy&${range(24)}`),
  "Log: text": log(`${withBodies}&q=in-no-body`),
  "Log: a filter": log(`${withBodies}&filter={"body":{"absent":1}}`),
  "Log: a search key": log("app_slug=busy&key=cus_1"),
  "Log: a pattern": log("app_slug=busy&event_type=issues.*"),
  "Log: a pattern that is rare": log("app_slug=busy&event_type=ra*"),
  "Log: a destination": destinationLog("busy", ""),
  "Log: a destination's rare failures": destinationLog("busy", "status=failed"),
  "Log: a rare response": log("app_slug=busy&response_status=5xx"),
  "Log: a common status": log("app_slug=failing&status=failed"),
  "Log: a rare status": log("app_slug=busy&status=failed"),
  "Log: a status, in all apps": log("status=failed"),
  "Log: rare successes": log("app_slug=failing&status=success"),
  "Log: `circuit_open`": log("app_slug=held&status=circuit_open"),
  "Log: `circuit_open`, in a backlog that is not held": log("app_slug=backlogged&status=circuit_open"),
  "Log: `queued`, in a backlog that is held": log("app_slug=held&status=queued"),
  "Log: `queued`, where one of two destinations is held": log("app_slug=half-held&status=queued"),
  "Log: a common type": log("app_slug=busy&event_type=push"),
  "Log: a rare type": log("app_slug=busy&event_type=rare"),
  "Log: a rare type, behind a backlog": log("app_slug=backlogged&event_type=rare"),
  "Log: an absent type, in all apps": log("event_type=absent"),
  "Log: a status and a type that never meet": log("app_slug=failing&status=failed&event_type=rare"),
  "Log: rare successes of a common type": log("app_slug=failing&status=success&event_type=push"),
  "Log: text, in an absent type": log("app_slug=busy&event_type=absent&q=text"),
  "Undelivered, of a failing app": get("/apps/failing/events/undelivered", pageRows),
  "Undelivered, of a quiet app": get("/apps/quiet/events/undelivered", pageRows),
  "Log of an account with a tenth of the apps": log("", "wideApi"),
  "The same, by status": log("status=failed", "wideApi"),
  "Chart of an app's day": chart(`app_slug=busy&${range(24)}`),
  "Chart of an account's day": chart(range(24)),
  "Chart of a quiet app's 90 days": chart(`app_slug=quiet&${range(90 * 24)}`),
  "Chart of a busy app's 90 days": chart(`app_slug=busy&${range(90 * 24)}`),
  "The same, in buckets that cut hours": chart(`app_slug=busy&${range(90 * 24)}&buckets=61`),
  "Chart of a search key's 90 days": chart(`app_slug=busy&key=cus_1&${range(90 * 24)}`),
  "Figures of a destination's day": figures(range(24)),
  "Figures of a destination's 30 days": figures(range(30 * 24)),
  "Dry run: a day's undelivered": dryRun("/apps/failing/replay", { ...day, only_undelivered: true }),
  "Dry run: erasing a search key": dryRun("/apps/busy/erase", { key: "cus_1" }),
  "Health of a backlogged app": get<{ destinations: unknown[] }>(
    "/apps/backlogged/health",
    (body) => body.destinations.length,
  ),
  "Replay 50 failed events":
    async ({ api }) =>
    async () =>
      (await api.post("/apps/failing/replay-failed")).body.replayed,
  Ingest: ingest(200),
  "Ingest, with a wrong signature": ingest(401, { "x-hub-signature-256": `sha256=${"0".repeat(64)}` }),
  "Settle 64": async (world) => {
    const results = (await claim(world)).map(success);
    return () => settleAttempts(world.db, results, BREAKER).then(() => results.length);
  },
  "Claim 64 of a backlog": async (world) => async () => (await claim(world)).length,
  Poll: async (world) => async () => (await findDue(relayOn(world))).length,
  "Sweep, with nothing to do": async (world) => async () => {
    const jobs = await sweepJobs(relayOn(world));
    for (const job of jobs) await stepJob(relayOn(world), job.id);
    return jobs.length;
  },
  "Prune: nothing has expired": prune("busy"),
  "Prune: a step": prune("expiring"),
  "Prune: a step, behind replayed events": prune("replayed"),
};
