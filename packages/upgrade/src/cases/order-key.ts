import { expect } from "vitest";
import { DOUBLING_WAITS, newApp } from "../app.ts";
import { UPGRADED } from "../stages.ts";

/** Events behind a failing one stay in line, and new events with the same key join that line. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  const destination = await app.addDestination({ order_key: "header:x-customer", retry_schedule: DOUBLING_WAITS });
  destination.down = true;
  const before = await app.send(5, { "x-customer": "ada" });
  await app.reaches(before[0], "retrying");

  yield UPGRADED;
  const after = await app.send(3, { "x-customer": "ada" });
  expect(new Set(destination.requests.map(({ headers }) => headers["x-anyhook-event-id"]))).toEqual(
    new Set([before[0].id]),
  );
  destination.down = false;
  await destination.expectTaken([...before, ...after], { inOrder: true });
}
