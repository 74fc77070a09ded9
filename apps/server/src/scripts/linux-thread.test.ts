import { once } from "node:events";
import { getPriority } from "node:os";
import { Worker } from "node:worker_threads";
import { until } from "@anyhook/testkit";
import { expect, onTestFinished, test } from "vitest";
import { lowerPriorityOf, ownThreadId, processorMsOf } from "./linux-thread.ts";

const SPINS = `require("worker_threads").parentPort.postMessage(require("fs").readlinkSync("/proc/thread-self")); for (;;);`;

test.skipIf(ownThreadId() === null)("one thread's time is counted, and its priority is lowered alone", async () => {
  const worker = new Worker(SPINS, { eval: true, execArgv: [] });
  onTestFinished(() => void worker.terminate());
  const threadId = Number((await once(worker, "message"))[0].split("/").at(-1));
  const [fromMs, own] = [processorMsOf(threadId), getPriority()];
  await until("its time to grow", () => processorMsOf(threadId) > fromMs);
  lowerPriorityOf(threadId);
  expect([getPriority(threadId), getPriority(ownThreadId())]).toEqual([Math.min(own + 6, 19), own]);
});
