import type { Relay, Sender } from "@anyhook/core";
import type { Bindings } from "../bindings.ts";
import { bindingMailer } from "../mailer.ts";
import { Outbox } from "../queues.ts";
import { createRelay, perBindings } from "../relay.ts";
import { inTurn, scriptsThrough } from "../scripts.ts";
import { send } from "../sender.ts";

/** One run of the consumer or the cron. All of its wake-ups go through one outbox. */
export interface Invocation {
  relay: Relay;
  outbox: Outbox;
  send: Sender;
}

const relayFor = perBindings(createRelay);

export function beginInvocation(env: Bindings): Invocation {
  const shared = relayFor(env);
  const outbox = new Outbox(env, shared.log);
  const mailer = env.EMAIL && bindingMailer(env.EMAIL);
  const runScript = env.SCRIPTS && inTurn(scriptsThrough(env.SCRIPTS, shared.log));
  return { relay: { ...shared, send, mailer, runScript, wake: outbox.wake }, outbox, send };
}
