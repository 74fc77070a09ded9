import { expect } from "vitest";
import { newApp } from "../app.ts";
import { UPGRADED, WORK_STOPPED } from "../stages.ts";

/** Events that were stored and never attempted are found with no wake-up. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  const plain = await app.addDestination();
  const capped = await app.addDestination({ max_concurrency: 1, rate_per_s: 50 });

  yield WORK_STOPPED;
  const events = await app.send(5);
  expect([...plain.requests, ...capped.requests]).toEqual([]);

  yield UPGRADED;
  await plain.expectTaken(events);
  await capped.expectTaken(events);
}
