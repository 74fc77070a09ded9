import { Worker } from "node:worker_threads";
import { DatabaseError, type LocalDriver, type QueryResult, type ValueFormat } from "@anyhook/db";

export type WorkerRequest = { id: number; text: string; params?: unknown[]; values?: ValueFormat } | "close";
export type WorkerReply = { id: number; result?: QueryResult; error?: { message: string; code: string } };

/** The embedded database in its thread. If the thread dies, `onDeath` is told and every query fails. */
export function openEmbedded(directory: string, onDeath: (error: Error) => void): LocalDriver {
  const worker = new Worker(new URL("./embedded-worker.js", import.meta.url), { workerData: directory });
  const pending = new Map<number, (reply: Omit<WorkerReply, "id">) => void>();
  const stopped = { message: "the embedded database has stopped", code: "" };
  let nextId = 0;
  let running = true;

  worker.on("message", (reply: WorkerReply) => {
    pending.get(reply.id)?.(reply);
    pending.delete(reply.id);
  });
  worker.on("error", onDeath);
  const exited = new Promise<void>((resolve) => {
    worker.once("exit", () => {
      running = false;
      for (const settle of pending.values()) settle({ error: stopped });
      resolve();
    });
  });

  return {
    query: (text, params, values) =>
      new Promise((resolve, reject) => {
        if (!running) return reject(DatabaseError.from(stopped));
        const id = nextId++;
        pending.set(id, ({ result, error }) => (result ? resolve(result) : reject(DatabaseError.from(error))));
        worker.postMessage({ id, text, params, values } satisfies WorkerRequest);
      }),
    close() {
      worker.postMessage("close" satisfies WorkerRequest);
      return exited;
    },
  };
}
