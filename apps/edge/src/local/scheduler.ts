// A Worker for `pnpm dev:edge` alone. The local queues hand over one batch at a time, so one destination
// that hangs would stop them all; this takes each batch at once and runs consumers side by side, as
// Cloudflare does once a queue has scaled up. It also fires the cron.
import type { ExecutionContext, MessageBatch, Queue, Service } from "@cloudflare/workers-types/experimental";

/** A message that its consumer asked to see again. */
interface Repeated {
  repeated: unknown;
  attempts: number;
}

type Bindings = { DELIVERY: Service; [queueName: string]: Queue | Service };

const RETRY_DELAY_S = 5;
const MAX_ATTEMPTS = 21;

async function run(batch: MessageBatch, env: Bindings): Promise<void> {
  const messages = batch.messages.map(({ id, timestamp, body }) => {
    const { repeated = body, attempts = 1 } = body as Partial<Repeated>;
    return { id, timestamp, body: repeated, attempts };
  });
  const { outcome, retryBatch } = await env.DELIVERY.queue(batch.queue, messages);
  if (outcome === "ok" && !retryBatch.retry) return;

  for (const { body, attempts } of messages.filter((message) => message.attempts < MAX_ATTEMPTS)) {
    const again: Repeated = { repeated: body, attempts: attempts + 1 };
    await (env[batch.queue] as Queue).send(again, { delaySeconds: retryBatch.delaySeconds ?? RETRY_DELAY_S });
  }
}

export default {
  queue: (batch: MessageBatch, env: Bindings, context: ExecutionContext) => context.waitUntil(run(batch, env)),
  fetch(_request: Request, env: Bindings, context: ExecutionContext) {
    context.waitUntil(env.DELIVERY.scheduled());
    return new Response();
  },
};
