// Counts a spool that many processes write to, and that may be too long for one of them to list.
// They keep a running total in the store, and each lists only the files that came after it.
import { Buffer } from "node:buffer";
import { SECOND_MS } from "../units.ts";
import { parseSpoolName } from "./names.ts";
import type { SpoolStore } from "./store.ts";
import { chargeFiles, noUsage, type Usage } from "./usage.ts";

/** Files do not appear in the order of their names, so the newest stay out of the total until no more can come between. */
const SETTLED_AFTER_MS = 5 * SECOND_MS;
/** The total is saved once this many files can be added to it. Fewer are listed in one request anyway. */
export const FILES_PER_SAVE = 500;

const TOTAL_NAME = "total";

/** The usage of all the files from `first` to `last`. */
interface Total {
  first: string;
  last: string;
  usage: Usage;
}

async function holds(store: SpoolStore, name: string): Promise<boolean> {
  const [next] = await store.list("events", name.slice(0, -1), 1);
  return next === name;
}

/** A drain works from the oldest file to the newest, so a total holds for as long as both of its ends are there. */
async function savedTotal(store: SpoolStore): Promise<Total | null> {
  const content = await store.get("usage", TOTAL_NAME);
  if (!content) return null;
  const total: Total = JSON.parse(Buffer.from(content).toString());
  const ends = await Promise.all([holds(store, total.first), holds(store, total.last)]);
  return ends.includes(false) ? null : total;
}

/** With more than `maxListed` files since the saved total, it counts too few, and the next count goes further. */
export async function countShared(store: SpoolStore, maxListed: number, nowMs: number): Promise<Usage> {
  const total = await savedTotal(store);
  const names = await store.list("events", total?.last ?? "", maxListed);
  const isSettled = (name: string) => (parseSpoolName(name).atMs ?? nowMs) < nowMs - SETTLED_AFTER_MS;
  const settled = names.slice(0, names.findLastIndex(isSettled) + 1);
  const usage = chargeFiles(total?.usage ?? noUsage(), settled);

  if (settled.length >= FILES_PER_SAVE) {
    const next = { first: total?.first ?? settled[0], last: settled.at(-1), usage };
    // Another process may be saving it too, and either's will do.
    await store.put("usage", TOTAL_NAME, Buffer.from(JSON.stringify(next))).catch(() => {});
  }
  return chargeFiles(usage, names.slice(settled.length));
}
