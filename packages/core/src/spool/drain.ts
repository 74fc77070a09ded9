import { Buffer } from "node:buffer";
import { acceptEvents, databaseErrorIn, type IncomingEvent } from "@anyhook/db";
import { BATCH_ITEMS } from "../group-commit.ts";
import { PLANS } from "../plans.ts";
import { type Relay, wakeDestinations } from "../relay.ts";
import { UnopenableError } from "../sealing/keyring.ts";
import { MIB } from "../units.ts";
import { createJudge, UndrainableError } from "./judge.ts";
import { linesOf, openLine } from "./lines.ts";
import { parseSpoolName } from "./names.ts";
import type { Spool } from "./spool.ts";

/** One batch, small enough for a Worker's memory. */
const SPOOL_DRAIN_BYTES = 2 * MIB;
/** A Worker has six connections, and a read that waited for one would use up its deadline. */
const FILES_READ_AT_ONCE = 5;

interface File {
  name: string;
  ready: { line: Buffer; event: IncomingEvent }[];
  undrainable: { line: Buffer; cause: string }[];
  /** One of its events must be tried again, so the file stays. */
  unfinished: boolean;
}

async function openFile(relay: Relay, judge: ReturnType<typeof createJudge>, name: string, content: Uint8Array | null) {
  const file: File = { name, ready: [], undrainable: [], unfinished: false };
  for (const line of content ? linesOf(content) : []) {
    try {
      const opened = openLine(relay.keyring, line);
      const event = await judge(opened.id, opened.event);
      if (event) file.ready.push({ line, event });
      else file.unfinished = true;
    } catch (error) {
      if (!(error instanceof UnopenableError || error instanceof UndrainableError)) throw error;
      file.undrainable.push({ line, cause: error.message });
    }
  }
  return file;
}

type Entry = File["ready"][number] & { file: File };

async function store(relay: Relay, entries: Entry[]): Promise<void> {
  const events = entries.map(({ event }) => event);
  try {
    const answers = await acceptEvents(relay.db, events, PLANS);
    for (const [index, { file }] of entries.entries()) file.unfinished ||= !answers[index]?.storedId;
  } catch (error) {
    const refusal = databaseErrorIn(error);
    // A deadlock passes, and says nothing about the event.
    if (!refusal?.causedByData || refusal.code.startsWith("40")) throw error;
    const [{ file, line }] = entries as [Entry];
    if (entries.length === 1) file.undrainable.push({ line, cause: `the database refused it (${refusal.code})` });
    else for (const entry of entries) await store(relay, [entry]);
  }
}

/** A file goes only after each of its events is in the database or set aside, so repeating this is harmless. */
async function drainFiles(relay: Relay, spool: Spool, files: File[]): Promise<void> {
  const entries = files.flatMap((file) => file.ready.map((entry) => ({ ...entry, file })));
  if (entries.length > 0) await store(relay, entries);
  await wakeDestinations(
    relay,
    entries.flatMap(({ event }) => event.destinationIds),
  );

  const finished = files.filter(({ unfinished }) => !unfinished);
  for (const { name, undrainable } of finished.filter((file) => file.undrainable.length > 0)) {
    await spool.store.put("set-aside", name, Buffer.concat(undrainable.map(({ line }) => line)));
    const causes = [...new Set(undrainable.map(({ cause }) => cause))];
    relay.log.error({ file: name, lines: undrainable.length, causes }, "spooled events were set aside");
  }
  await spool.remove(finished.map(({ name }) => name));
}

async function readFiles({ store }: Spool, names: string[]): Promise<(Uint8Array | null)[]> {
  const contents: (Uint8Array | null)[] = [];
  while (contents.length < names.length) {
    const next = names.slice(contents.length, contents.length + FILES_READ_AT_ONCE);
    contents.push(...(await Promise.all(next.map((name) => store.get("events", name)))));
  }
  return contents;
}

function batchesOf(names: string[]): string[][] {
  const batches: string[][] = [];
  let held = { events: Number.POSITIVE_INFINITY, bytes: 0 };
  for (const name of names) {
    const { events, bytes } = parseSpoolName(name);
    held = { events: held.events + events, bytes: held.bytes + bytes };
    if (held.events > BATCH_ITEMS || held.bytes > SPOOL_DRAIN_BYTES) {
      batches.push([]);
      held = { events, bytes };
    }
    batches.at(-1)?.push(name);
  }
  return batches;
}

/**
 * Moves up to `maxFiles` files after `after` into the database, oldest first. Returns where to go on from,
 * "" to begin again for what had to wait, or null when nothing is left.
 */
export async function drainSpool(relay: Relay, spool: Spool, after: string, maxFiles: number, signal?: AbortSignal) {
  const names = await spool.store.list("events", after, maxFiles);
  let unfinished = false;
  let drained = 0;
  for (const batch of batchesOf(names)) {
    if (signal?.aborted) break;
    const contents = await readFiles(spool, batch);
    const judge = createJudge(relay);
    const files: File[] = [];
    for (const [index, name] of batch.entries())
      files.push(await openFile(relay, judge, name, contents[index] ?? null));
    await drainFiles(relay, spool, files);
    unfinished ||= files.some((file) => file.unfinished);
    for (const file of files) drained += file.ready.length;
  }
  if (drained > 0) relay.log.info({ events: drained }, "drained from the spool");
  if (names.length === maxFiles) return names.at(-1) as string;
  return unfinished ? "" : null;
}
