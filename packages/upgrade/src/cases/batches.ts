import { expect } from "vitest";
import { eventually, newApp, ok } from "../app.ts";
import { UPGRADED } from "../stages.ts";

/** A batch that the previous release rejected is split when it is released, and one that it stored stays whole. */
export default async function* (deployment) {
  const app = await newApp(deployment, { source: "token", provider_secrets: ["first"] });
  const destination = await app.addDestination({ order_key: "*" });
  const stored = await app.sendOne("[1, 2]", { authorization: "Bearer first" });
  await app.reaches(stored, "success");
  await expect(app.sendOne("[3, 4]", { authorization: "Bearer second" })).rejects.toThrow("401");

  yield UPGRADED;
  await ok(app.api.patch(app.path, { split: true, provider_secrets: ["second"] }));
  await ok(app.api.post(`${app.path}/reverify`));
  await ok(app.api.post(`/events/${stored.id}/replay`));
  await eventually("the items", () => destination.taken.length >= 4);
  expect(destination.taken.map(({ body }) => `${body}`)).toEqual(["[1, 2]", "3", "4", "[1, 2]"]);
}
