import { expect } from "vitest";
import { newApp, ok } from "../app.ts";
import { UPGRADED } from "../stages.ts";

/** A retry that is not due yet keeps its time, and a replay replaces it. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  const destination = await app.addDestination({ retry_schedule: ["1d"] });
  destination.down = true;
  const [event] = await app.send(1);
  const before = await app.reaches(event, "retrying");
  destination.down = false;

  yield UPGRADED;
  expect(await app.event(event)).toMatchObject(before);
  await ok(app.api.post(`/events/${event.id}/replay`));
  await destination.expectTaken([event]);
  expect((await app.event(event)).deliveries.map(({ status }) => status).sort()).toEqual(["success", "superseded"]);
}
