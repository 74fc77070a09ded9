import type { FileStore } from "../file-store.ts";

export const SPOOL_FOLDERS = ["events", "set-aside", "routes", "usage"] as const;
export type SpoolFolder = (typeof SPOOL_FOLDERS)[number];

/** In these a name is written again and again, with new content. In the others it is written once. */
export const REWRITTEN_FOLDERS: string[] = ["routes", "usage"] satisfies SpoolFolder[];

/** A store that limits how often a name is written throws this, and leaves it to the caller what to write next. */
export class WrittenTooSoonError extends Error {
  override name = "WrittenTooSoonError";
  readonly waitMs: number;

  constructor(waitMs: number) {
    super();
    this.waitMs = waitMs;
  }
}

export type SpoolStore = FileStore<SpoolFolder>;
