// PGlite blocks the thread that it runs on, so it gets one of its own.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type MessagePort, parentPort, Worker, workerData } from "node:worker_threads";
import type { DatabaseError } from "@anyhook/db";
import { pgliteDriver } from "@anyhook/db/drivers/pglite";
import { openDurablePglite } from "./durable-pglite.ts";
import type { WorkerReply, WorkerRequest } from "./embedded.ts";

const port = parentPort as MessagePort;
const directory = workerData as string;

if (!existsSync(directory))
  await once(new Worker(new URL("./embedded-create-worker.js", import.meta.url), { workerData: directory }), "exit");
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
