import type { Work } from "@anyhook/core";
import type { Bindings } from "@anyhook/workers/bindings";
import { consume } from "@anyhook/workers/delivery/consume";
import { runCron } from "@anyhook/workers/delivery/cron";
import { beginInvocation } from "@anyhook/workers/delivery/invocation";
import type { MessageBatch, ScheduledController } from "@cloudflare/workers-types";

export default {
  queue: (batch: MessageBatch<Work>, env: Bindings) => consume(beginInvocation(env), batch),
  scheduled: (_controller: ScheduledController, env: Bindings) => runCron(beginInvocation(env)),
};
