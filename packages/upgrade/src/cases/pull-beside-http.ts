import { expect } from "vitest";
import { newApp, ok } from "../app.ts";
import { UPGRADED } from "../stages.ts";

/** Beside an http destination, a pull delivery is still ignored for its event's status. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  await app.addDestination();
  const laptop = await app.addDestination({ pull: true, retry_schedule: [] });
  const [event] = await app.send(1);
  await app.reaches(event, "success");

  yield UPGRADED;
  const [lease] = await laptop.pull();
  await ok(app.api.post(`${laptop.path}/results`, { lease, response_status: 500 }));
  const { status, deliveries } = await app.event(event);
  expect(deliveries.find(({ destinationId }) => destinationId === laptop.id).status).toBe("failed");
  expect(status).toBe("success");
}
