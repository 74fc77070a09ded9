// A spool file's name says what it holds, so that a listing measures the spool without opening anything:
//   first event's id . count of events . bytes, and then `.account-bytes` for each account in it.
// Files from before accounts were named have only the first three parts.
import { timeOfId } from "../ids.ts";

/** Keeps a name within the 255 bytes that file systems allow. */
const ACCOUNTS_PER_FILE = 10;

const NAME = /^([0-9a-f-]{36})\.(\d+)\.(\d+)((?:\.[0-9a-f]{8}-\d+)*)$/;

export interface Line {
  id: string;
  tenantId: string;
  sealed: Uint8Array;
}

/** The random end of an account's id, which stands for it in a name. */
export const accountOf = ({ tenantId }: Pick<Line, "tenantId">) => tenantId.slice(-8);

/** Divides lines among as few files as can name their accounts. One account's lines stay together, in order. */
export function filesOf(lines: Line[]): Line[][] {
  const files: Line[][] = [];
  const places = new Map<string, number>();
  for (const line of lines) {
    const place = places.get(accountOf(line)) ?? Math.floor(places.size / ACCOUNTS_PER_FILE);
    places.set(accountOf(line), place);
    files[place] ??= [];
    files[place].push(line);
  }
  return files;
}

export function spoolNameOf(lines: Line[]): string {
  const held = new Map<string, number>();
  for (const line of lines) held.set(accountOf(line), (held.get(accountOf(line)) ?? 0) + line.sealed.length);
  const bytes = lines.reduce((sum, { sealed }) => sum + sealed.length, 0);
  return [lines[0]?.id, lines.length, bytes, ...[...held].map((share) => share.join("-"))].join(".");
}

/** A name that the relay did not write counts as one event of no size. */
export function parseSpoolName(name: string) {
  const [, id, events = 1, bytes = 0, shares = ""] = NAME.exec(name) ?? [];
  const accounts = shares
    .split(".")
    .slice(1)
    .map((share) => ({ account: share.slice(0, 8), bytes: Number(share.slice(9)) }));
  return { atMs: id ? timeOfId(id) : null, events: Number(events), bytes: Number(bytes), accounts };
}
