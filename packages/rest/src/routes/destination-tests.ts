import { destinationLabel, HOUR_MS, isSuccess, RelayError, sendTestEvent } from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import type { App } from "../apps/app.ts";
import { buildDestination, type Destination, destinationInput, withChangedOptions } from "../apps/destination.ts";
import { requireDestination, requireOwnApp } from "../apps/store.ts";
import { sandboxBusy } from "../apps/transform.ts";
import { sentView } from "../events/view.ts";
import { enforceRateLimit } from "../rate-limit.ts";
import { type Caller, route, type Surroundings } from "../route.ts";

const TESTS_PER_HOUR = 120;
/** Someone is waiting for the answer. */
const MAX_TEST_TIMEOUT_S = 20;

const testView = z
  .object({
    succeeded: z.boolean(),
    response_status: z.int().nullable(),
    response_body: z.string().nullable(),
    error: z.string().nullable(),
    duration_ms: z.int(),
    logs: z.array(z.string()).nullable().meta({ description: "What its script logged. Null where none ran." }),
    sent: sentView.nullable().meta({ description: "What its script returned. Null where it failed or skipped." }),
  })
  .meta({ id: "DestinationTest" });

async function test({ relay, host, tenant, audit }: Caller & Surroundings, app: App, destination: Destination) {
  if (destination.kind === "pull")
    throw new RelayError("conflict", "The relay sends nothing to a pull destination.", "Send the app an event.");
  await enforceRateLimit(relay, {
    key: `destination tests ${tenant.id}`,
    uses: TESTS_PER_HOUR,
    windowMs: HOUR_MS,
    detail: `An account may send ${TESTS_PER_HOUR} tests an hour.`,
  });
  audit.made({ app: app.slug, name: destinationLabel(destination.config) });
  const timeoutS = Math.min(destination.timeoutS, MAX_TEST_TIMEOUT_S);
  const owner = {
    tenantId: tenant.id,
    appSlug: app.slug,
    appSource: app.source,
    destinationId: destination.id,
    open: { app: () => app.config },
  };
  const outcome = await sendTestEvent(relay, host.send, { ...destination, owner }, "anyhook.test", timeoutS);
  const { responseStatus, responseBody, error, durationMs, trace, unsent } = outcome;
  if (unsent === "postponed") throw sandboxBusy();
  return {
    succeeded: isSuccess(outcome),
    response_status: responseStatus,
    response_body: responseBody,
    error: unsent ? `Nothing was sent. ${error ?? "The script skipped the test event."}` : error,
    duration_ms: durationMs,
    logs: trace?.logs ?? null,
    sent: trace?.sent ?? null,
  };
}

export const destinationTestRoutes = [
  route({
    method: "post",
    path: "/apps/{slug}/destinations/test",
    summary: "Send a signed test event to a destination that is not saved yet",
    access: "configure",
    action: "destination.test",
    body: destinationInput,
    responses: { 200: testView },
    async handle(call) {
      const app = await requireOwnApp(call, call.params.slug);
      return [200, await test(call, app, buildDestination(call.relay, call.tenant.plan, call.body))];
    },
  }),

  route({
    method: "post",
    path: "/apps/{slug}/destinations/{id}/test",
    summary: "Send a signed test event to a destination, with any changes tried and not saved",
    access: "configure",
    action: "destination.test",
    body: destinationInput.partial(),
    responses: { 200: testView },
    async handle(call) {
      const app = await requireOwnApp(call, call.params.slug);
      return [200, await test(call, app, withChangedOptions(call, requireDestination(app, call.params.id), call.body))];
    },
  }),
];
