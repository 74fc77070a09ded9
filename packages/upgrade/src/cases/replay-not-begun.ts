import { expect } from "vitest";
import { newApp } from "../app.ts";
import { UPGRADED, WORK_STOPPED } from "../stages.ts";

/** A replay that was stored and never begun is found with no wake-up. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  const events = await app.send(4);
  const destination = await app.addDestination({ order_key: "*" });

  yield WORK_STOPPED;
  const replay = await app.startReplay();

  yield UPGRADED;
  await destination.expectTaken(events, { inOrder: true });
  expect(await app.replayEnds(replay)).toMatchObject({ ...replay, status: "done", delivered: 4 });
}
