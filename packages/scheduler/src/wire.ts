import {
  BATCH_ITEMS,
  bodyBytesOf,
  createIngest,
  groupCommit,
  type Judged,
  MIB,
  type NewEvent,
  type Relay,
  type StoreEvents,
  storeEvents,
} from "@anyhook/core";
import type { Acceptance } from "@anyhook/db";
import type { SendingHost } from "./attempts.ts";
import type { Admitted } from "./direct-sends.ts";
import type { Role } from "./roles.ts";
import { Scheduler } from "./scheduler.ts";

/** The most that a process holds of bodies that are not stored yet. Past it, senders get 503. */
const NODE_INGEST_BUFFER_BYTES = 128 * MIB;

/** The events of one request. */
interface Write {
  events: NewEvent[];
  judged: Judged;
  rows: number;
  /** They are sealed only at their commit, so this is the size of their bodies. */
  sealed: { length: number };
}

export type NodeRelay = ReturnType<typeof wireRelay>;

/** The parts of a Node process, joined to each other. It opens no socket and starts no timer. */
export function wireRelay(parts: Omit<Relay, "wake">, roles: readonly Role[], host: SendingHost) {
  const relay: Relay = {
    ...parts,
    send: host.send,
    // Without the delivery role, another process finds the work in the database. The spool has its own timer.
    async wake(work) {
      for (const item of work) if (item.kind !== "spool") scheduler?.take(item);
    },
  };
  const scheduler = roles.includes("delivery") ? new Scheduler(relay, host) : undefined;
  async function accept(requests: Write[]): Promise<Acceptance[][]> {
    const admitted: Admitted[] = [];
    for (const { events, judged } of requests) for (const event of events) admitted.push({ event, judged });
    const answers = await (scheduler?.accept(admitted) ??
      storeEvents(
        relay,
        admitted.map(({ event }) => event),
      ));
    let taken = 0;
    return requests.map(({ rows }) => {
      taken += rows;
      return answers.slice(taken - rows, taken);
    });
  }
  // A batch of thousands takes seconds. It has a line of its own, so that other requests do not wait for it.
  const [write, writeLarge] = [groupCommit(accept), groupCommit(accept)];
  const store: StoreEvents = (events, isWanted, judged) => {
    const request = { events, judged, rows: events.length, sealed: { length: bodyBytesOf(events) } };
    return (events.length > BATCH_ITEMS ? writeLarge : write)(request, isWanted);
  };
  return { relay, roles, send: host.send, scheduler, ingest: createIngest(store, NODE_INGEST_BUFFER_BYTES) };
}
