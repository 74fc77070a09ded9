export const SPOOL_FOLDERS = ["events", "set-aside", "routes", "usage"] as const;
export type SpoolFolder = (typeof SPOOL_FOLDERS)[number];

/** In these a name is written again and again, with new content. In the others it is written once. */
export const REWRITTEN_FOLDERS: SpoolFolder[] = ["routes", "usage"];

/** A store that limits how often a name is written throws this, and leaves it to the caller what to write next. */
export class WrittenTooSoonError extends Error {
  override name = "WrittenTooSoonError";
  readonly waitMs: number;

  constructor(waitMs: number) {
    super();
    this.waitMs = waitMs;
  }
}

/** A host's second durable store: files on Node, R2 on Workers. */
export interface SpoolStore {
  /** Resolves once the file is durable. A reader sees all of it or none. */
  put(folder: SpoolFolder, name: string, content: Uint8Array): Promise<void>;
  get(folder: SpoolFolder, name: string): Promise<Uint8Array | null>;
  /** The first names that sort after `after`, in order. */
  list(folder: SpoolFolder, after: string, limit: number): Promise<string[]>;
  /** A file that is already gone is no error. */
  delete(folder: SpoolFolder, names: string[]): Promise<void>;
}
