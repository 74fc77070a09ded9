import { Buffer } from "node:buffer";
import {
  KEPT_RESPONSE_BYTES,
  listenersOf,
  MAX_ERROR_CHARS,
  MAX_HEADER_CHARS,
  type PullDestination,
  type PulledDelivery,
  pullDeliveries,
  RelayError,
  reportAttempt,
} from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import { ownPullDestination } from "../apps/listener.ts";
import { requireApp, requireDestination } from "../apps/store.ts";
import { invalid } from "../input/parse.ts";
import { type Caller, route } from "../route.ts";

const DEFAULT_PULL_DELIVERIES = 10;
const MAX_PULL_DELIVERIES = 50;
/** Load balancers commonly close a connection that has been silent for a minute. */
const MAX_PULL_WAIT_S = 55;
/** A lease carries its script's log and the start of what was sent, to be recorded with the result. */
const MAX_LEASE_CHARS = 256 * 1024;

const pulledView = z
  .object({
    lease: z.string().meta({ description: "To be sent back with the result." }),
    event_id: z.string(),
    event_type: z.string().nullable(),
    attempt: z.int(),
    timeout_s: z.int().meta({ description: "With no result 10 seconds after this, it is handed out again." }),
    method: z.string(),
    path: z.string().meta({ description: "What followed the inbound URL, or empty." }),
    query: z.string().nullable().meta({ description: "Without the question mark." }),
    headers: z.record(z.string(), z.string()).meta({ description: "Signed as of this answer." }),
    body_base64: z.string(),
  })
  .meta({ id: "PulledDelivery" });

function showPulled(pulled: PulledDelivery): z.input<typeof pulledView> {
  const { method, path, query, body } = pulled.payload;
  return {
    lease: pulled.sealedLease,
    event_id: pulled.lease.eventId,
    event_type: pulled.lease.eventType,
    attempt: pulled.lease.attemptNumber,
    timeout_s: pulled.timeoutS,
    method,
    path,
    query,
    headers: Object.fromEntries(pulled.headers),
    body_base64: Buffer.from(body.buffer, body.byteOffset, body.length).toString("base64"),
  };
}

async function requirePullDestination(
  call: Caller & { params: { slug: string; id: string } },
): Promise<PullDestination> {
  const { id, kind, config } = requireDestination(await requireApp(call, call.params.slug), call.params.id);
  if (kind !== "pull") {
    const fix = 'Add a destination with {"kind": "pull"}.';
    throw new RelayError("conflict", "This destination has a URL, and the relay delivers to it.", fix);
  }
  return { destinationId: id, tenantId: call.tenant.id, plan: call.tenant.plan, config };
}

export const pullRoutes = [
  route({
    method: "post",
    path: "/apps/{slug}/destinations/{id}/pull",
    summary: "Lease a pull destination's due deliveries, each a signed request",
    access: "configure",
    alsoFor: ownPullDestination,
    action: null,
    body: z.strictObject({
      limit: z.int().min(1).max(MAX_PULL_DELIVERIES).optional().meta({ default: DEFAULT_PULL_DELIVERIES }),
      wait_s: z.int().min(0).max(MAX_PULL_WAIT_S).optional().meta({
        description: "Holds back an empty answer until something is due, for at most this long. Ask again at once.",
        default: 0,
      }),
      resume: z.boolean().optional().meta({
        description: "For a sole client that has just started: ends the leases that are out, and tries retries early.",
        default: false,
      }),
    }),
    responses: { 200: z.object({ deliveries: z.array(pulledView) }) },
    async handle(call) {
      const { limit = DEFAULT_PULL_DELIVERIES, wait_s: waitS = 0, resume = false } = call.body;
      const { relay, tenant, actor, params } = call;
      const listeners = listenersOf(relay);
      const name = `${tenant.id} ${actor.id} ${params.slug} ${params.id}`;
      const wait = () => listeners.wait(name, params.id, waitS * 1000);
      let pulled: PulledDelivery[] = [];
      // A listener that was idle a moment ago needs no query of its own, unless the shared look has news for it.
      if (resume || waitS === 0 || !listeners.wasIdle(name) || (await wait())) {
        const { destinationId } = await requirePullDestination(call);
        pulled = await pullDeliveries(relay, destinationId, { limit, resume });
        if (pulled.length === 0 && waitS > 0) await wait();
      }
      return [200, { deliveries: pulled.map(showPulled) }];
    },
  }),

  route({
    method: "post",
    path: "/apps/{slug}/destinations/{id}/results",
    summary: "Report what came of a pulled delivery",
    access: "configure",
    alsoFor: ownPullDestination,
    action: null,
    body: z.strictObject({
      lease: z.string().trim().max(MAX_LEASE_CHARS),
      response_status: z.int().min(100).max(999).nullable().optional().meta({ description: "Any 2xx succeeds." }),
      response_body: z.string().nullable().optional().meta({ description: "The first 10 KiB is kept." }),
      retry_after: z.string().max(MAX_HEADER_CHARS).optional().meta({ description: "The answer's Retry-After." }),
      error: z.string().nullable().optional().meta({ description: "Required where there is no response_status." }),
      duration_ms: z.int().min(0).optional().meta({ description: "By default, the time since it was pulled." }),
    }),
    responses: {
      200: z.object({
        recorded: z.boolean().meta({ description: "False if the lease has had a result, or was handed out again." }),
        retry_in_ms: z.int().nullable().meta({ description: "The wait that this result began, if any." }),
      }),
    },
    async handle(call) {
      const destination = await requirePullDestination(call);
      const { lease, response_status: responseStatus = null, response_body: excerpt, error } = call.body;
      if (responseStatus === null && !error) throw invalid("response_status", "or error is required");
      const outcome = {
        responseStatus,
        responseBody:
          typeof excerpt === "string" ? Buffer.from(excerpt).toString("utf8", 0, KEPT_RESPONSE_BYTES) : null,
        error: error?.slice(0, MAX_ERROR_CHARS) ?? null,
        retryAfter: call.body.retry_after,
      };
      const result = await reportAttempt(call.relay, destination, lease, outcome, call.body.duration_ms);
      return [200, { recorded: result !== null, retry_in_ms: result?.retryInMs ?? null }];
    },
  }),
];
