import { Buffer } from "node:buffer";
import {
  DEFAULT_TIMEOUT_S,
  DRILL_EVENTS,
  DRILL_LENGTH_MS,
  DRILL_OUTAGE_MS,
  DRILLS_PER_HOUR,
  HOUR_MS,
  incomingEvent,
  newId,
  newSigningSecret,
  PLANS,
  type Relay,
  RelayError,
  wakeDestinations,
} from "@anyhook/core";
import { acceptEvents, findPracticeApp } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { type App, newApp } from "../apps/app.ts";
import { openApp, requireAppById, routeOf, trySave } from "../apps/store.ts";
import { enforceRateLimit } from "../rate-limit.ts";
import { type Caller, route } from "../route.ts";

const EVENT_TYPE = "drill.payment";

/** The account's built-in app, with its destination down until the given time. */
async function takePracticeAppDown(caller: Caller, untilMs: number): Promise<App> {
  const { relay, tenant } = caller;
  const row = await findPracticeApp(relay.db, tenant.id);
  const app = row ? openApp(relay, row) : newApp(relay, tenant, { name: "Outage drill", retention_days: 1 });
  const destination = {
    id: app.destinations[0]?.id ?? newId(relay.nowMs()),
    timeoutS: DEFAULT_TIMEOUT_S,
    config: {
      url: "https://practice.invalid/",
      headers: {},
      resign: false,
      secret: newSigningSecret(),
      retiringSecrets: [],
      practiceDownUntilMs: untilMs,
    },
  };
  await trySave(caller, { ...app, practice: true, destinations: [destination] });
  return requireAppById(caller, app.id);
}

function testEvent(relay: Relay, app: App, number: number) {
  const receivedAtMs = relay.nowMs();
  const body = Buffer.from(JSON.stringify({ type: EVENT_TYPE, test: true, number }));
  const headers: [string, string][] = [["content-type", "application/json"]];
  const arrival = {
    id: newId(receivedAtMs),
    receivedAtMs,
    payload: { method: "POST", base: "", path: "", query: null, headers, body },
  };
  const verdict = {
    kind: "event",
    source: "generic",
    eventType: EVENT_TYPE,
    signatureValid: null,
    identity: null,
    reply: null,
  } as const;
  return { ...incomingEvent(relay.keyring, routeOf(app), arrival, verdict), metered: false };
}

export const drillRoute = route({
  method: "post",
  path: "/drills",
  summary: "Send test events to a built-in destination that is down and then comes back",
  access: "write",
  responses: {
    201: z.object({
      app_slug: z.string(),
      started_at: z.iso.datetime(),
      recovers_at: z.iso.datetime(),
      event_ids: z.array(z.string()),
    }),
  },
  async handle(call) {
    const { relay, tenant } = call;
    const running = "A drill is already running.";
    await enforceRateLimit(relay, { key: `drill ${tenant.id}`, uses: 1, windowMs: DRILL_LENGTH_MS, detail: running });
    const tooMany = `An account may run ${DRILLS_PER_HOUR} drills an hour.`;
    await enforceRateLimit(relay, {
      key: `drills ${tenant.id}`,
      uses: DRILLS_PER_HOUR,
      windowMs: HOUR_MS,
      detail: tooMany,
    });

    const startedAtMs = relay.nowMs();
    const app = await takePracticeAppDown(call, startedAtMs + DRILL_OUTAGE_MS);
    const events = Array.from({ length: DRILL_EVENTS }, (_, index) => testEvent(relay, app, index + 1));
    if ((await acceptEvents(relay.db, events, PLANS)).some(({ refusal }) => refusal)) {
      throw new RelayError("conflict", "The drill's app was deleted a moment ago.");
    }
    await wakeDestinations(relay, routeOf(app).destinationIds);

    return [
      201,
      {
        app_slug: app.slug,
        started_at: new Date(startedAtMs).toISOString(),
        recovers_at: new Date(startedAtMs + DRILL_OUTAGE_MS).toISOString(),
        event_ids: events.map(({ id }) => id),
      },
    ];
  },
});
