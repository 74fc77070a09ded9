import { Buffer } from "node:buffer";
import { overloaded } from "../errors.ts";
import { groupCommit } from "../group-commit.ts";
import { SECOND_MS } from "../units.ts";
import { accountOf, filesOf, type Line, parseSpoolName, spoolNameOf } from "./names.ts";
import { countShared } from "./shared-count.ts";
import { RouteSnapshot } from "./snapshot.ts";
import type { SpoolStore } from "./store.ts";
import { charge, chargeFiles, hasRoom, noUsage } from "./usage.ts";

/** A process learns this often, at most, what other processes have written. */
const RECOUNT_INTERVAL_MS = SECOND_MS;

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
  /** Whether other processes fill and drain the store, so that this one's own count goes out of date. */
  isShared?: boolean;
}

/** Where acknowledged events wait while the database is away. */
export class Spool {
  readonly store: SpoolStore;
  readonly snapshot: RouteSnapshot;
  readonly options: SpoolOptions;
  readonly #write: (line: Line) => Promise<unknown>;
  #usage = noUsage();
  #recountAtMs = 0;

  constructor(store: SpoolStore, options: SpoolOptions) {
    this.store = store;
    this.snapshot = new RouteSnapshot(store);
    this.options = options;
    const write = (lines: Line[]) => Promise.all(filesOf(lines).map((file) => this.#writeFile(file)));
    this.#write = options.sharesFiles ? groupCommit(write) : (line) => write([line]);
  }

  /** Resolves once the line is durable. It refuses an account that already holds its share. */
  async add(line: Line): Promise<void> {
    const [account, bytes] = [accountOf(line), line.sealed.length];
    const fits = () => hasRoom(this.#usage, account, bytes, this.options.maxBytes);
    // The count may date from an earlier outage.
    if (!fits() && this.options.isShared) await this.recount();
    if (!fits()) {
      const overload = { cause: "spool_full", tenantId: line.tenantId } as const;
      throw overloaded(overload, "The database is away, and this account's share of the spool is full.");
    }
    const usage = this.#usage;
    charge(usage, account, bytes);
    await this.#write(line).catch((error) => {
      charge(usage, account, -bytes);
      throw error;
    });
  }

  async remove(names: string[]): Promise<void> {
    await this.store.delete("events", names);
    chargeFiles(this.#usage, names, -1);
  }

  /** For a shared store: takes in what other processes have written and drained. */
  async recount(): Promise<void> {
    if (Date.now() < this.#recountAtMs) return;
    this.#recountAtMs = Date.now() + RECOUNT_INTERVAL_MS;
    this.#usage = await countShared(this.store, this.options.maxListed, Date.now());
  }

  /** Whether any of this account's events wait here. */
  async holdsEventsOf(tenantId: string): Promise<boolean> {
    const names = await this.store.list("events", "", this.options.maxListed);
    return names.some((name) =>
      parseSpoolName(name).accounts.some(({ account }) => account === accountOf({ tenantId })),
    );
  }

  /** Also corrects the count of bytes in use, where it has seen every file. */
  async depth(): Promise<SpoolDepth> {
    const { maxListed } = this.options;
    const names = await this.store.list("events", "", maxListed);
    if (names.length < maxListed) this.#usage = chargeFiles(noUsage(), names);
    const depth: SpoolDepth = { events: 0, bytes: 0, oldestAtMs: null, setAside: 0 };
    for (const name of names) {
      const { events, bytes, atMs } = parseSpoolName(name);
      depth.events += events;
      depth.bytes += bytes;
      depth.oldestAtMs ??= atMs;
    }
    return { ...depth, setAside: (await this.store.list("set-aside", "", maxListed)).length };
  }

  #writeFile(lines: Line[]): Promise<void> {
    const content = lines.length === 1 ? (lines[0] as Line).sealed : Buffer.concat(lines.map(({ sealed }) => sealed));
    return this.store.put("events", spoolNameOf(lines), content);
  }
}
