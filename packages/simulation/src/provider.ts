import type { IngestRequest } from "@anyhook/core";
import type { Machine } from "./machine.ts";
import type { Owner } from "./owner.ts";
import type { Message } from "./scenario.ts";
import type { Stage } from "./stage.ts";

function requestOf({ type, key, identified, body }: Message, target: string, secret: string): IngestRequest {
  const headers = new Map([["content-type", "application/json"]]);
  headers.set("authorization", `Bearer ${secret}`);
  if (key) headers.set("x-key", key);
  if (identified) headers.set("idempotency-key", type);
  return {
    ...{ method: "POST", target, headers, peerAddress: "127.0.0.1" },
    async *body() {
      yield body;
    },
  };
}

/** Sends a message to any machine, again and again until it hears a 200. */
export async function provide(stage: Stage, machines: Machine[], owner: Owner, message: Message): Promise<void> {
  const { faults, history, random, world } = stage;

  async function insist(afterMs: number): Promise<void> {
    await world.sleep(afterMs);
    for (let waitMs = 500; ; waitMs *= 2) {
      const machine = random.pick(machines);
      const secret = owner.secrets.at(message.keepsFirstSecret ? 0 : -1) as string;
      const isInForce = () => secret === owner.secrets.at(-1);
      if (isInForce()) history.authentic.add(message);
      const answer = await machine.post(requestOf(message, owner.target, secret));
      const eventId = answer?.headers["X-AnyHook-Event-Id"] as string;
      stage.note(`${machine.name} answers ${message.type} with ${answer?.status ?? "nothing"} ${eventId ?? ""}`);
      if (answer?.status === 200) {
        // The relay has given its word, whether or not the provider hears it.
        history.acknowledgements.push({ message, eventId, authentic: isInForce() });
        if (!faults.strikes("acknowledgement lost", message.type)) return;
      } else if (answer?.status === 401 && !isInForce()) {
        if (message.keepsFirstSecret) return;
      } else if (answer && !(answer.status === 503 && new Headers(answer.headers).has("retry-after"))) {
        history.errors.push(`${message.type} was answered ${answer.status}: ${answer.body}`);
        return;
      }
      await world.sleep(waitMs);
    }
  }

  const copies = [insist(message.sendAtMs)];
  if (faults.strikes("provider sent a duplicate", message.type)) {
    copies.push(insist(message.sendAtMs + random.pick([0, 3, 4000])));
  }
  await Promise.all(copies);
}
