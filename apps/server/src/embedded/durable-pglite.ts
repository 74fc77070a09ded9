import { fsyncSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";

/** The part of Emscripten's host file system that is repaired here. */
interface HostFiles {
  stream_ops: { fsync?(stream: { nfd: number }): number };
  tryFSOperation(operation: () => void): void;
}

/** PGlite's own file system has no fsync, so that Postgres's calls to it succeed and do nothing. */
class SyncingFS extends NodeFS {
  override async init(...args: Parameters<NodeFS["init"]>) {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      const files = (module as unknown as { NODEFS: HostFiles }).NODEFS;
      files.stream_ops.fsync = ({ nfd }) => {
        files.tryFSOperation(() => fsyncSync(nfd));
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}

/**
 * PGlite fills all of its buffers at the start, 128 MB by default, and the system caches the same files anyway.
 * The log's buffers would shrink with them, so they are kept as they were.
 */
export const MEMORY_PARAMS = ["-c", "shared_buffers=32MB", "-c", "wal_buffers=4MB"];

/** A PGlite whose commits are on the disk when they return. */
export function openDurablePglite(directory: string): Promise<PGlite> {
  return PGlite.create({
    fs: new SyncingFS(directory),
    startParams: [
      // -F turns fsync off, and the default method, fdatasync, does nothing under Emscripten.
      ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
      ...["-c", "fsync=on", "-c", "wal_sync_method=fsync"],
      ...MEMORY_PARAMS,
    ],
  });
}
