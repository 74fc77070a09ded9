import {
  createIngest,
  faultOf,
  healthAnswer,
  ingestTargetMatcher,
  MIB,
  type Relay,
  storeEvents,
  unknownEndpoint,
  type Work,
} from "@anyhook/core";
import { afterAnswer, duringRequest } from "@anyhook/workers/after-answer";
import type { Bindings } from "@anyhook/workers/bindings";
import { peerAddressOf, responseOf, targetOf } from "@anyhook/workers/http";
import { DRAIN_DELAY_MS } from "@anyhook/workers/queues";
import { createRelay, perBindings } from "@anyhook/workers/relay";
import type { ExecutionContext } from "@cloudflare/workers-types";

/** Sealing and sending a body as hex takes many times its size, out of an isolate's 128 MB. */
const WORKERS_INGEST_BUFFER_BYTES = 7 * MIB;

const isolateFor = perBindings((env: Bindings) => {
  const shared = createRelay(env);
  let drainAskedAtMs = 0;
  const recountSpool = async () =>
    shared.spool?.recount().catch((error) => shared.log.warn({ fault: faultOf(error) }, "the spool was not counted"));
  /** During an outage, one message asks for the drain of all the events that come before it is due. */
  async function wake(work: Work[]): Promise<void> {
    if (work[0]?.kind === "spool") {
      afterAnswer(recountSpool());
      if (shared.nowMs() - drainAskedAtMs < DRAIN_DELAY_MS / 2) return;
      drainAskedAtMs = shared.nowMs();
    }
    await shared.wake(work);
  }
  const relay: Relay = { ...shared, wake };
  return {
    relay,
    ingestTargetOf: ingestTargetMatcher(relay.settings.ingestUrl),
    // One write for each request: requests of a Worker cannot safely wait on each other's I/O.
    ingest: createIngest((events) => storeEvents(relay, events), WORKERS_INGEST_BUFFER_BYTES),
  };
});

export default {
  async fetch(request: Request, env: Bindings, context: ExecutionContext): Promise<Response> {
    const { relay, ingestTargetOf, ingest } = isolateFor(env);
    const health = healthAnswer(relay, targetOf(request));
    if (health) return responseOf(await health);
    const target = ingestTargetOf(targetOf(request));
    if (target === null) return responseOf(unknownEndpoint().toAnswer());

    const headers = new Map(request.headers);
    const answer = duringRequest(context, () =>
      ingest(relay, {
        method: request.method,
        target,
        headers,
        peerAddress: peerAddressOf(request),
        body: () => request.body,
      }),
    );
    // A sender that hangs up must not cancel the work halfway, between the commit and the wake-up.
    context.waitUntil(answer);
    return responseOf(await answer);
  },
};
