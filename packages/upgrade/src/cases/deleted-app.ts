import { expect } from "vitest";
import { eventually, newApp, ok } from "../app.ts";
import { UPGRADED, WORK_STOPPED } from "../stages.ts";

/** The deletion of an app is finished: its bytes are freed, and its backlog is never sent. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  const destination = await app.addDestination();

  yield WORK_STOPPED;
  const [event] = await app.send(3);
  await ok(app.api.delete(app.path));
  expect((await app.usage()).stored_bytes).toBeGreaterThan(0);

  yield UPGRADED;
  await eventually("the app's events to be erased", async () => (await app.usage()).stored_bytes === 0);
  expect((await app.api.get(`/events/${event.id}`)).status).toBe(404);
  await expect(app.sendOne()).rejects.toThrow("404");
  expect(destination.requests).toEqual([]);
}
