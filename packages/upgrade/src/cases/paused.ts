import { expect } from "vitest";
import { newApp } from "../app.ts";
import { UPGRADED } from "../stages.ts";

/** A paused destination stays paused, and gets its backlog when it is resumed. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  const paused = await app.addDestination({ enabled: false });
  const neighbour = await app.addDestination();
  const before = await app.send(3);

  yield UPGRADED;
  const events = [...before, ...(await app.send(1))];
  await neighbour.expectTaken(events);
  expect(paused.requests).toEqual([]);
  expect(await paused.health()).toMatchObject({ state: "paused", backlog: 4 });
  await paused.change({ enabled: true });
  await paused.expectTaken(events);
}
