import type { Work } from "@anyhook/core";
import type { Bindings } from "@anyhook/workers/bindings";
import type { MessageBatch, ScheduledController } from "@cloudflare/workers-types";
import { consume } from "./consume.ts";
import { runCron } from "./cron.ts";
import { beginInvocation } from "./invocation.ts";

export default {
  queue: (batch: MessageBatch<Work>, env: Bindings) => consume(beginInvocation(env), batch),
  scheduled: (_controller: ScheduledController, env: Bindings) => runCron(beginInvocation(env)),
};
