import { Buffer } from "node:buffer";
import {
  HOUR_MS,
  newId,
  newSigningSecret,
  ownEvent,
  type Relay,
  RelayError,
  SECOND_MS,
  storeEvents,
  wakeDestinations,
} from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import type { App } from "../apps/app.ts";
import type { Destination } from "../apps/destination.ts";
import { DEFAULT_TIMEOUT_S } from "../apps/destination.ts";
import { changeBuiltInApp, routeOf } from "../apps/store.ts";
import { enforceRateLimit } from "../rate-limit.ts";
import { route } from "../route.ts";

const DRILL_EVENTS = 10;
const DRILL_OUTAGE_MS = 20 * SECOND_MS;
/** Two waits, as the smallest plan has three attempts. Only the second outlasts the outage. */
const DRILL_SCHEDULE = ["8s", "16s"];
/** An account runs one drill at a time. */
const DRILL_LENGTH_MS = 30 * SECOND_MS;
const DRILLS_PER_HOUR = 10;

const EVENT_TYPE = "drill.payment";

function practiceDestination(relay: Relay, app: App, downUntilMs: number): Destination {
  return {
    id: app.destinations[0]?.id ?? newId(relay.nowMs()),
    ...{ kind: "http", timeoutS: DEFAULT_TIMEOUT_S, enabled: true, maxConcurrency: null, ratePerS: null },
    config: {
      url: "https://practice.invalid/",
      headers: {},
      resign: false,
      retrySchedule: DRILL_SCHEDULE,
      secret: newSigningSecret(),
      retiringSecrets: [],
      practiceDownUntilMs: downUntilMs,
    },
  };
}

function testEvent(relay: Relay, app: App, number: number) {
  const body = Buffer.from(JSON.stringify({ type: EVENT_TYPE, test: true, number }));
  return ownEvent(routeOf(app), newId(relay.nowMs()), EVENT_TYPE, body);
}

export const drillRoute = route({
  method: "post",
  path: "/drills",
  summary: "Send test events to a built-in destination that is down and then comes back",
  access: "operate",
  wholeAccount: true,
  action: "drill.start",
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
    const app = await changeBuiltInApp(call, "drill", (current) => ({
      ...current,
      destinations: [practiceDestination(relay, current, startedAtMs + DRILL_OUTAGE_MS)],
    }));
    const events = Array.from({ length: DRILL_EVENTS }, (_, index) => testEvent(relay, app, index + 1));
    if ((await storeEvents(relay, events)).some(({ refusal }) => refusal)) {
      throw new RelayError("conflict", "The account was deleted a moment ago.");
    }
    await wakeDestinations(
      relay,
      app.destinations.map(({ id }) => id),
    );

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
