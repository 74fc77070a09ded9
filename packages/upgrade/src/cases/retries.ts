import { expect } from "vitest";
import { DOUBLING_WAITS, newApp } from "../app.ts";
import { UPGRADED, WORK_STOPPED } from "../stages.ts";

/** A waiting retry keeps its delivery id and its count of attempts. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  const destination = await app.addDestination({ retry_schedule: DOUBLING_WAITS });
  destination.down = true;
  const [event] = await app.send(1);
  await app.reaches(event, "retrying");

  yield WORK_STOPPED;
  const [before] = (await app.event(event)).deliveries;
  destination.down = false;

  yield UPGRADED;
  await destination.expectTaken([event]);
  const number = before.attempts.length + 1;
  expect(destination.taken[0].headers).toMatchObject({
    "x-anyhook-delivery-id": before.id,
    "x-anyhook-attempt": `${number}`,
  });
  expect((await app.event(event)).deliveries).toMatchObject([
    { status: "success", attempts: [...before.attempts, { number, counted: true, responseStatus: 200 }] },
  ]);
}
