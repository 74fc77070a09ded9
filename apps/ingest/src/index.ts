import {
  createIngest,
  healthAnswer,
  ingestTargetMatcher,
  MIB,
  PLANS,
  type Relay,
  SECOND_MS,
  unknownEndpoint,
  type Work,
} from "@anyhook/core";
import { type Acceptance, acceptEvents } from "@anyhook/db";
import type { Bindings } from "@anyhook/workers/bindings";
import { responseOf, targetOf } from "@anyhook/workers/http";
import { Outbox } from "@anyhook/workers/queues";
import { createRelay, perBindings } from "@anyhook/workers/relay";
import type { ExecutionContext } from "@cloudflare/workers-types";

/** Sealing and sending a body as hex takes many times its size, out of an isolate's 128 MB. */
const WORKERS_INGEST_BUFFER_BYTES = 7 * MIB;
/** An isolate asks for a drain this often at most, delayed by twice as much, so that its last event is not missed. */
const WORKERS_DRAIN_WAKE_MS = SECOND_MS;

const isolateFor = perBindings((env: Bindings) => {
  const relay = createRelay(env);
  let drainAskedAtMs = 0;
  return {
    relay,
    /** During an outage, one message a second asks for a drain, and not one for each event. */
    async wake(work: Work[]): Promise<void> {
      const [first] = work;
      if (first?.kind !== "spool") return relay.wake(work);
      if (relay.nowMs() - drainAskedAtMs < WORKERS_DRAIN_WAKE_MS) return;
      drainAskedAtMs = relay.nowMs();
      await new Outbox(env, relay.log).send([{ work: first, delayMs: 2 * WORKERS_DRAIN_WAKE_MS }]);
    },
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
    const { relay: shared, wake, ingestTargetOf, ingest } = isolateFor(env);
    const health = healthAnswer(shared, targetOf(request));
    if (health) return responseOf(await health);
    const target = ingestTargetOf(targetOf(request));
    if (target === null) return responseOf(unknownEndpoint().toAnswer());

    // The event is durable by then, so the answer need not wait for the queue.
    const relay: Relay = { ...shared, wake: async (work) => context.waitUntil(wake(work)) };
    const headers = new Map(request.headers);
    const answer = ingest(relay, { method: request.method, target, headers, body: () => request.body });
    // A sender that hangs up must not cancel the work halfway, between the commit and the wake-up.
    context.waitUntil(answer);
    return responseOf(await answer);
  },
};
