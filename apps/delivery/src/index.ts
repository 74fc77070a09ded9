import { sweep, type Work } from "@anyhook/core";
import type { Bindings } from "@anyhook/workers/bindings";
import { createRelay, perBindings } from "@anyhook/workers/relay";
import { send } from "@anyhook/workers/sender";
import type { MessageBatch, ScheduledController } from "@cloudflare/workers-types";
import { consume } from "./consume.ts";

const relayFor = perBindings(createRelay);

export default {
  queue: (batch: MessageBatch<Work>, env: Bindings) => consume(relayFor(env), env, send, batch),
  scheduled: (_controller: ScheduledController, env: Bindings) => sweep(relayFor(env)),
};
