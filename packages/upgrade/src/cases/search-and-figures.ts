import { expect } from "vitest";
import { eventually, newApp, ok } from "../app.ts";
import { UPGRADED } from "../stages.ts";

/** Events from before are told apart by outcome, count in a destination's figures, and can be indexed and erased. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  const stored = await app.sendOne('{"customer": "cus_1"}');
  const destination = await app.addDestination();
  const delivered = await app.sendOne('{"customer": "cus_10"}');
  await destination.expectTaken([delivered]);

  yield UPGRADED;
  await eventually("the backfill", async () => (await app.event(stored)).outcome === "stored");
  const figures = async () => (await ok(app.api.get(`${destination.path}/stats?buckets=1`))).buckets[0];
  await eventually("the backfill", async () => (await figures()).attempts > 0);
  expect((await figures()).responses).toEqual({ 200: 1 });

  await ok(app.api.patch(app.path, { search_keys: ["customer"] }));
  await eventually("the index", async () => (await ok(app.api.get(app.path))).app.searchKeysReady);
  await ok(app.api.post(`${app.path}/erase`, { key: "cus_1" }));
  await eventually("the erasure", async () => (await app.api.get(`/events/${stored.id}`)).status === 404);
  expect((await ok(app.api.get("/events"))).events).toMatchObject([{ id: delivered.id, outcome: "delivered" }]);
}
