import { createIngest, groupCommit, MIB, PLANS, type Relay, type StoreEvent } from "@anyhook/core";
import { acceptEvents } from "@anyhook/db";
import type { SendingHost } from "./attempts.ts";
import type { Admitted } from "./direct-sends.ts";
import type { Role } from "./roles.ts";
import { Scheduler } from "./scheduler.ts";

/** The most that a process holds of bodies that are not stored yet. Past it, senders get 503. */
const NODE_INGEST_BUFFER_BYTES = 128 * MIB;

export type NodeRelay = ReturnType<typeof wireRelay>;

/** The parts of a Node process, joined to each other. It opens no socket and starts no timer. */
export function wireRelay(parts: Omit<Relay, "wake">, roles: readonly Role[], host: SendingHost) {
  const relay: Relay = {
    ...parts,
    // Without the delivery role, another process finds the work in the database. The spool has its own timer.
    async wake(work) {
      for (const item of work) if (item.kind !== "spool") scheduler?.take(item);
    },
  };
  const scheduler = roles.includes("delivery") ? new Scheduler(relay, host) : undefined;
  const write = groupCommit(
    (batch: (Admitted & { sealed: Uint8Array })[]) =>
      scheduler?.accept(batch) ??
      acceptEvents(
        relay.db,
        batch.map(({ event }) => event),
        PLANS,
      ),
  );
  const store: StoreEvent = (event, isWanted, judged) => write({ event, judged, sealed: event.sealed }, isWanted);
  return { relay, roles, send: host.send, scheduler, ingest: createIngest(store, NODE_INGEST_BUFFER_BYTES) };
}
