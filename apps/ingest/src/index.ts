import {
  createIngest,
  healthAnswer,
  ingestTargetMatcher,
  PLANS,
  type Relay,
  unknownEndpoint,
  WORKERS_INGEST_BUFFER_BYTES,
} from "@anyhook/core";
import { type Acceptance, acceptEvents } from "@anyhook/db";
import type { Bindings } from "@anyhook/workers/bindings";
import { responseOf, targetOf } from "@anyhook/workers/http";
import { createRelay, perBindings } from "@anyhook/workers/relay";
import type { ExecutionContext } from "@cloudflare/workers-types";

const isolateFor = perBindings((env: Bindings) => {
  const relay = createRelay(env);
  return {
    relay,
    ingestTargetOf: ingestTargetMatcher(relay.settings.ingestUrl),
    // One write for each request: requests of a Worker cannot safely wait on each other's I/O.
    ingest: createIngest(
      async (event) => (await acceptEvents(relay.db, [event], PLANS))[0] as Acceptance,
      WORKERS_INGEST_BUFFER_BYTES,
    ),
  };
});

export default {
  async fetch(request: Request, env: Bindings, context: ExecutionContext): Promise<Response> {
    const { relay: shared, ingestTargetOf, ingest } = isolateFor(env);
    const health = healthAnswer(shared, targetOf(request));
    if (health) return responseOf(await health);
    const target = ingestTargetOf(targetOf(request));
    if (target === null) return responseOf(unknownEndpoint().toAnswer());

    // The event is committed by then, so the answer need not wait for the queue.
    const relay: Relay = { ...shared, wake: async (work) => context.waitUntil(shared.wake(work)) };
    const headers = new Map(request.headers);
    const answer = ingest(relay, { method: request.method, target, headers, body: () => request.body });
    // A sender that hangs up must not cancel the work halfway, between the commit and the wake-up.
    context.waitUntil(answer);
    return responseOf(await answer);
  },
};
