import { z } from "zod";
import { connectInput } from "../connect/input.ts";
import type { Input } from "../invoke.ts";
import { nothing, type Route } from "../route.ts";
import { ROUTES } from "../routes/index.ts";
import { explain, type Facts } from "./explain.ts";
import {
  type Event,
  type FullEvent,
  SHOWN_ATTEMPTS,
  SHOWN_BODY_CHARS,
  SHOWN_DELIVERIES,
  showInFull,
  showSummary,
} from "./views.ts";

/** Invokes a route as the key that made the request, and gives the body of its answer. */
export type CallRoute = <Result>(route: Route, input?: Input) => Promise<Result>;

type Page = { events: Event[] } & Record<"nextCursor" | "searchedBackTo", string | null>;

interface Tool {
  description: string;
  inputSchema: z.ZodObject;
  annotations: { readOnlyHint: boolean; destructiveHint?: boolean; openWorldHint?: boolean };
  run(input: Record<string, unknown>, call: CallRoute): Promise<unknown>;
}

function routeAt(method: Route["method"], path: string): Route {
  const found = ROUTES.find((route) => route.method === method && route.path === path);
  if (!found) throw new Error(`There is no route ${method} ${path}.`);
  return found;
}

const listApps = routeAt("get", "/apps");
const readApp = routeAt("get", "/apps/{slug}");
const readHealth = routeAt("get", "/apps/{slug}/health");
const readUsage = routeAt("get", "/usage");
const listEvents = routeAt("get", "/events");
const readEvent = routeAt("get", "/events/{id}");
const replayEvent = routeAt("post", "/events/{id}/replay");
const replayFailed = routeAt("post", "/apps/{slug}/replay-failed");
const replayRange = routeAt("post", "/apps/{slug}/replay");
const readReplay = routeAt("get", "/replays/{id}");
const erase = routeAt("post", "/apps/{slug}/erase");
const connect = routeAt("post", "/connect");
const reconcile = routeAt("post", "/apps/{slug}/reconcile");
const readJob = routeAt("get", "/jobs/{id}");

const oneEvent = z.strictObject({ id: z.string().trim().toLowerCase().describe("An event's id.") });
const oneApp = z.strictObject({ app_slug: z.string().trim() });
const oneJob = z.strictObject({ id: z.string().trim().toLowerCase().describe("The id of a replay or a job.") });
const repeatable = {
  idempotency_key: z.string().min(1).optional().describe("A call that is repeated with the same key acts only once."),
};

const READS = { readOnlyHint: true, openWorldHint: false };
const SENDS = { readOnlyHint: false };
const ERASES = { readOnlyHint: false, destructiveHint: true, openWorldHint: false };

const COUNT_FIRST =
  "Count first with dry_run: while that gives a next_cursor, pass it as cursor and add up the counts. anyhook_job follows the work.";

/** A tool that takes a route's own body, for the app that `app_slug` names. */
const actingOnApp = (route: Route): Pick<Tool, "inputSchema" | "run"> => ({
  inputSchema: oneApp.extend({ ...route.body?.shape, ...repeatable }),
  run: ({ app_slug, idempotency_key: key, ...body }, call) =>
    call(route, { params: { slug: oneApp.shape.app_slug.parse(app_slug) }, body, idempotencyKey: key as string }),
});

export const TOOLS: Record<string, Tool> = {
  anyhook_apps_list: {
    description: "List the account's apps, each with its inbound URL and destinations.",
    inputSchema: nothing,
    annotations: READS,
    async run(_, call) {
      const { apps } = await call<{ apps: Facts["app"][] }>(listApps);
      // A script can be half a megabyte, which would fill the model's context.
      const brief = ({ destinations }: Facts["app"]) =>
        destinations.map((destination) => ({ ...destination, transform: destination.transform !== null }));
      return { apps: apps.map((app) => ({ ...app, destinations: brief(app) })) };
    },
  },

  anyhook_events: {
    description:
      "Search the event log, newest first. While nextCursor is not null, pass it as cursor for more: with q or filter a page may be short or empty, and searchedBackTo says how far it got.",
    inputSchema: listEvents.query ?? nothing,
    annotations: READS,
    async run(query, call) {
      const { events, nextCursor, searchedBackTo } = await call<Page>(listEvents, { query });
      return { events: events.map(showSummary), nextCursor, searchedBackTo };
    },
  },

  anyhook_inspect: {
    description: `Read an event: its headers, the first ${SHOWN_BODY_CHARS} characters of its body (null if binary or over 1 MiB), and its latest ${SHOWN_DELIVERIES} deliveries with the latest ${SHOWN_ATTEMPTS} attempts of each.`,
    inputSchema: oneEvent,
    annotations: READS,
    async run(input, call) {
      const { event } = await call<{ event: FullEvent }>(readEvent, { params: oneEvent.parse(input) });
      return { event: showInFull(event) };
    },
  },

  anyhook_explain: {
    description: "Say why an event has not been delivered, for each destination, and what to do about it.",
    inputSchema: oneEvent,
    annotations: READS,
    async run(input, call) {
      const { event } = await call<Pick<Facts, "event">>(readEvent, { params: oneEvent.parse(input) });
      const ofApp = { params: { slug: event.appSlug } };
      const [{ app }, { destinations: health }, usage] = await Promise.all([
        call<Pick<Facts, "app">>(readApp, ofApp),
        call<{ destinations: Facts["health"] }>(readHealth, ofApp),
        call<Facts["usage"]>(readUsage),
      ]);
      return { event: showSummary(event), findings: explain({ event, app, health, usage }) };
    },
  },

  anyhook_replay: {
    description:
      "Send an event again, to one destination or to all. only_undelivered skips those that have it. Needs the scope operate.",
    inputSchema: oneEvent.extend({ ...replayEvent.body?.shape, ...repeatable }),
    annotations: SENDS,
    run: ({ id, idempotency_key: key, ...body }, call) =>
      call(replayEvent, { params: oneEvent.parse({ id }), body, idempotencyKey: key as string }),
  },

  anyhook_replay_failed: {
    description:
      "Send an app's failed events, oldest first, to the destinations that lack them. Call it again while more is true. Needs the scope operate.",
    annotations: SENDS,
    ...actingOnApp(replayFailed),
  },

  anyhook_replay_range: {
    description: `Send a selection of an app's events again. After an outage set only_undelivered, so that each destination gets just what it lacks. ${COUNT_FIRST} Needs the scope operate.`,
    annotations: SENDS,
    ...actingOnApp(replayRange),
  },

  anyhook_erase: {
    description: `Erase a selection of an app's events for good. It cannot be undone. ${COUNT_FIRST} Needs the scope configure.`,
    annotations: ERASES,
    ...actingOnApp(erase),
  },

  anyhook_connect: {
    description:
      "Register an app's inbound URL at Stripe, GitHub, Paddle, GitLab or Gitea, and turn on its signature check. Without appSlug an app is made. The key is stored only with reconcile, which recovers events that never arrive. A user who would rather not show it to you can use the dashboard, at /dashboard/apps/{slug}#connect. Needs the scope configure.",
    // These two names are those of AnyHook's own tool.
    inputSchema: connectInput
      .omit({ key: true, app: true })
      .extend({ provider_key: connectInput.shape.key, appSlug: connectInput.shape.app }),
    annotations: SENDS,
    run: ({ provider_key: key, appSlug: app, ...body }, call) => call(connect, { body: { ...body, key, app } }),
  },

  anyhook_reconcile: {
    description:
      "Read the provider's log now, and recover the events that never reached an app that was connected with reconcile. anyhook_job follows the work. Needs the scope operate.",
    annotations: SENDS,
    ...actingOnApp(reconcile),
  },

  anyhook_job: {
    description:
      "Read how far a range replay, an erasure or a reconciliation has got, and what a replay is waiting for.",
    inputSchema: oneJob,
    annotations: READS,
    async run(input, call) {
      const params = oneJob.parse(input);
      const { job } = await call<{ job: { type: string } }>(readJob, { params });
      if (job.type !== "replay") return { job };
      const { replay } = await call<{ replay: { waitingFor: unknown } }>(readReplay, { params });
      return { job, waitingFor: replay.waitingFor };
    },
  },
};
