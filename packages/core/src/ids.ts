import { randomUUID } from "node:crypto";

const MAX_ID_TIME_MS = 2 ** 48 - 1;
const MAX_COUNTER = 0xffff_ff;
let lastMs = -1;
let lastTimePart = "";
let counter = 0;

function timePart(ms: number): string {
  const hex = Math.min(Math.max(ms, 0), MAX_ID_TIME_MS).toString(16).padStart(12, "0");
  return `${hex.slice(0, 8)}-${hex.slice(8)}`;
}

/** A version 7 UUID. A counter keeps ids in order within a millisecond; the last 48 bits are random. */
export function newId(nowMs: number): string {
  counter = nowMs === lastMs ? Math.min(counter + 1, MAX_COUNTER) : 0;
  if (nowMs !== lastMs) lastTimePart = timePart(nowMs);
  lastMs = nowMs;
  const count = counter.toString(16).padStart(6, "0");
  return [lastTimePart, `7${count.slice(0, 3)}`, `8${count.slice(3)}`, randomUUID().slice(-12)].join("-");
}

/** The id that is this many places further in the order of ids. It has the same time. */
export function idAfter(id: string, places: number): string {
  const end = (BigInt(`0x${id.slice(19).replace("-", "")}`) + BigInt(places)).toString(16);
  return `${id.slice(0, 19)}${end.slice(0, 4)}-${end.slice(4)}`;
}

/** Sorts after every id made before this time and before every other, and equals none. */
export function idBoundary(ms: number): string {
  return `${timePart(ms)}-0000-0000-000000000000`;
}

export const timeOfId = (id: string) => Number.parseInt(id.slice(0, 8) + id.slice(9, 13), 16);

export function isId(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(text);
}
