import { expect } from "vitest";
import { newApp } from "../app.ts";
import { UPGRADED } from "../stages.ts";

/** A pull destination keeps its backlog, and a lease from the previous release still takes its result. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  const destination = await app.addDestination({ pull: true, timeout_s: 300 });
  const events = await app.send(5);
  const leases = await destination.pull({ limit: 2 });
  expect(leases).toHaveLength(2);

  yield UPGRADED;
  expect(await app.event(events[4])).toMatchObject({ status: "queued", deliveryAttempts: 0 });
  await destination.confirm([...leases, ...(await destination.pull())]);
  await destination.expectTaken(events, { inOrder: true });
  for (const event of events) expect((await app.event(event)).status).toBe("success");
}
