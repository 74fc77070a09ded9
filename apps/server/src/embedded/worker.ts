// PGlite blocks the thread that it runs on, so it gets one of its own.
import { existsSync, rmSync } from "node:fs";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { DatabaseError } from "@anyhook/db";
import { pgliteDriver } from "@anyhook/db/drivers/pglite";
import { PGlite } from "@electric-sql/pglite";
import { renameDurably, syncTree } from "../durable-files.ts";
import { openDurablePglite } from "./durable-pglite.ts";
import type { WorkerReply, WorkerRequest } from "./embedded.ts";

const port = parentPort as MessagePort;
const directory = workerData as string;

/** Made aside and moved into place, so that a crash during the first start leaves no half of a database. */
async function createDatabase(): Promise<void> {
  const draft = `${directory}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  syncTree(draft);
  renameDurably(draft, directory);
}

if (!existsSync(directory)) await createDatabase();
const driver = pgliteDriver(await openDurablePglite(directory));
const reply = (message: WorkerReply) => port.postMessage(message);

async function handle(request: WorkerRequest): Promise<void> {
  if (request === "close") {
    await driver.close();
    return port.close();
  }
  try {
    reply({ id: request.id, result: await driver.query(request.text, request.params, request.values) });
  } catch (error) {
    const { message, code } = error as DatabaseError;
    reply({ id: request.id, error: { message, code } });
    // After a panic, such as a full disk, only a restart recovers. Failing here ends the process.
    await driver.query("select 1");
  }
}

let previous = Promise.resolve();
port.on("message", (request: WorkerRequest) => {
  previous = previous.then(() => handle(request));
});
