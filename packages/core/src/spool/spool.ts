import { Buffer } from "node:buffer";
import { overloaded } from "../errors.ts";
import { groupCommit } from "../group-commit.ts";
import { timeOfId } from "../ids.ts";
import { RouteSnapshot } from "./snapshot.ts";
import type { SpoolStore } from "./store.ts";

export interface SpoolDepth {
  events: number;
  bytes: number;
  oldestAtMs: number | null;
  /** Files that could not be drained, and wait for an operator. */
  setAside: number;
}

export interface SpoolOptions {
  maxBytes: number;
  /** The most files that one listing may return. */
  maxListed: number;
  /** Whether events that arrive during one write share the next file. */
  sharesFiles: boolean;
}

interface Line {
  id: string;
  sealed: Uint8Array;
}

/** A file is named by its first event, its count of events and its size, so that a listing measures the spool. */
export function parseSpoolName(name: string) {
  const [, id, events = 1, bytes = 0] = /^([0-9a-f-]{36})\.(\d+)\.(\d+)$/.exec(name) ?? [];
  return { atMs: id ? timeOfId(id) : null, events: Number(events), bytes: Number(bytes) };
}

const total = (names: string[], field: "events" | "bytes") =>
  names.reduce((sum, name) => sum + parseSpoolName(name)[field], 0);

/** Where acknowledged events wait while the database is away. */
export class Spool {
  readonly store: SpoolStore;
  readonly snapshot: RouteSnapshot;
  readonly options: SpoolOptions;
  /** Resolves once the line is durable. */
  readonly add: (line: Line) => Promise<unknown>;
  #usedBytes = 0;

  constructor(store: SpoolStore, options: SpoolOptions) {
    this.store = store;
    this.snapshot = new RouteSnapshot(store);
    this.options = options;
    const write = (lines: Line[]) => this.#write(lines).then(() => []);
    this.add = options.sharesFiles ? groupCommit(write) : (line) => write([line]);
  }

  async remove(names: string[]): Promise<void> {
    await this.store.delete("events", names);
    this.#usedBytes = Math.max(this.#usedBytes - total(names, "bytes"), 0);
  }

  /** Also corrects the count of bytes in use, since another process may share the store. */
  async depth(): Promise<SpoolDepth> {
    const names = await this.store.list("events", "", this.options.maxListed);
    const bytes = total(names, "bytes");
    this.#usedBytes = bytes;
    return {
      events: total(names, "events"),
      bytes,
      oldestAtMs: names.map(parseSpoolName).find(({ atMs }) => atMs !== null)?.atMs ?? null,
      setAside: (await this.store.list("set-aside", "", this.options.maxListed)).length,
    };
  }

  async #write(lines: Line[]): Promise<void> {
    const file = lines.length === 1 ? (lines[0] as Line).sealed : Buffer.concat(lines.map(({ sealed }) => sealed));
    if (this.#usedBytes + file.length > this.options.maxBytes)
      throw overloaded({ cause: "spool_full" }, "The database is away, and the spool is full.");
    await this.store.put("events", `${lines[0]?.id}.${lines.length}.${file.length}`, file);
    this.#usedBytes += file.length;
  }
}
