import { Buffer } from "node:buffer";
import { databaseErrorIn } from "@anyhook/db";
import { type NewEvent, storeEvents } from "../bodies/store.ts";
import { BATCH_ITEMS } from "../group-commit.ts";
import { destinationsOf } from "../ingest/split.ts";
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
  undrainable: { line: Buffer; cause: string }[];
  /** One of its events must be tried again, so the file stays. */
  unfinished: boolean;
}

/** A line that is ready to store. It is several events where its request is split. */
interface Entry {
  file: File;
  line: Buffer;
  events: NewEvent[];
}

async function openEntry(relay: Relay, judge: ReturnType<typeof createJudge>, file: File, line: Buffer) {
  try {
    const opened = openLine(relay.keyring, line);
    const events = await judge(opened.id, opened.event);
    if (events) return { file, line, events };
    file.unfinished = true;
  } catch (error) {
    if (!(error instanceof UnopenableError || error instanceof UndrainableError)) throw error;
    file.undrainable.push({ line, cause: error.message });
  }
  return null;
}

async function store(relay: Relay, entries: Entry[]): Promise<void> {
  const events = entries.flatMap((entry) => entry.events);
  try {
    const answers = await storeEvents(relay, events);
    for (const { file, events: own } of entries) {
      if (answers.splice(0, own.length).some((answer) => !answer?.storedId)) file.unfinished = true;
    }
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
async function drainFiles(relay: Relay, spool: Spool, files: File[], entries: Entry[]): Promise<void> {
  if (entries.length > 0) await store(relay, entries);
  await wakeDestinations(relay, destinationsOf(entries.flatMap(({ events }) => events)));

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

async function drainBatch(relay: Relay, spool: Spool, names: string[], signal?: AbortSignal) {
  const contents = await readFiles(spool, names);
  const judge = createJudge(relay);
  const files = names.map((name): File => ({ name, undrainable: [], unfinished: false }));
  const entries: Entry[] = [];
  const opened: File[] = [];
  let heldEvents = 0;
  let drained = 0;
  for (const [index, file] of files.entries()) {
    const content = contents[index];
    for (const line of content ? linesOf(content) : []) {
      // A short line may be split into thousands of events, so what is held is stored before another is opened.
      if (heldEvents > BATCH_ITEMS) {
        await drainFiles(relay, spool, opened.splice(0), entries.splice(0));
        if (signal?.aborted) return { drained, unfinished: true };
        heldEvents = 0;
      }
      const entry = await openEntry(relay, judge, file, line);
      if (!entry) continue;
      entries.push(entry);
      heldEvents += entry.events.length;
      drained += entry.events.length;
    }
    opened.push(file);
  }
  await drainFiles(relay, spool, opened, entries);
  return { drained, unfinished: files.some((file) => file.unfinished) };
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
    const result = await drainBatch(relay, spool, batch, signal);
    unfinished ||= result.unfinished;
    drained += result.drained;
  }
  if (drained > 0) relay.log.info({ events: drained }, "drained from the spool");
  if (names.length === maxFiles) return names.at(-1) as string;
  return unfinished ? "" : null;
}
