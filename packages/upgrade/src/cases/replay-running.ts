import { expect } from "vitest";
import { eventually, newApp } from "../app.ts";
import { UPGRADED, WORK_STOPPED } from "../stages.ts";

/** A replay goes on from where it was, and sends each event once. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  // More than the 256 that a replay queues at a time, so that some are not queued before the upgrade.
  const events = (await Promise.all(Array.from({ length: 10 }, () => app.send(28)))).flat();
  const destination = await app.addDestination({ max_concurrency: 8 });
  let pausing = null;
  destination.beforeAnswering = () => {
    if (destination.taken.length >= 10) pausing ??= destination.change({ enabled: false });
    return pausing;
  };
  const replay = await app.startReplay();
  await eventually("the pause", () => pausing);

  yield WORK_STOPPED;
  const before = await app.replay(replay);
  expect(before).toMatchObject({ status: "running", total: 280 });
  expect(destination.taken.length + (await destination.health()).backlog).toBeLessThan(280);

  yield UPGRADED;
  expect(await app.replay(replay)).toMatchObject({ status: "running", total: 280, createdAt: before.createdAt });
  await destination.change({ enabled: true });
  await destination.expectTaken(events);
  expect(await app.replayEnds(replay)).toMatchObject({ status: "done", total: 280, delivered: 280, failed: 0 });
}
