import { expect } from "vitest";
import { eventually, newApp, ok } from "../app.ts";
import { UPGRADED } from "../stages.ts";

/** Cancelling the previous release's replay drops its deliveries, except those that replaced a waiting one. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  await app.send(3);
  const destination = await app.addDestination({ enabled: false });
  const waiting = await app.send(2);
  const replay = await app.startReplay();
  await eventually("the replay's deliveries", async () => (await destination.health()).backlog === 5);

  yield UPGRADED;
  expect((await ok(app.api.post(`/replays/${replay.id}/cancel`))).replay.status).toBe("cancelled");
  await destination.change({ enabled: true });
  await destination.expectTaken(waiting);
}
