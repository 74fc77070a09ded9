import { expect } from "vitest";
import { newApp } from "../app.ts";
import { DATABASE_AWAY, UPGRADED } from "../stages.ts";

/** The previous release's spool files are drained in order, with their ids, and without their duplicates. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  const destination = await app.addDestination({ order_key: "*" });
  const repeated = { "idempotency-key": "once" };
  const stored = await app.sendOne("stored", repeated);

  yield DATABASE_AWAY;
  expect((await app.api.get(app.path)).status).toBe(503);
  await app.sendOne("stored", repeated);
  const spooled = await app.send(3);

  yield UPGRADED;
  await destination.expectTaken([stored, ...spooled], { inOrder: true });
}
