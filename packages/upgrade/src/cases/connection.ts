import { GitHubStandIn } from "@anyhook/testkit/stand-ins";
import { expect } from "vitest";
import { eventually, newApp, ok } from "../app.ts";
import { UPGRADED } from "../stages.ts";

/** An app from before can be connected, and recovers a lost event. Its old events do not read as recovered. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  const old = await app.sendOne("{}");

  yield UPGRADED;
  const github = new GitHubStandIn();
  const stop = await github.listen();
  await ok(app.api.post("/connect", { ...github.access, app: app.path.split("/").pop(), reconcile: true }));
  const lost = await github.emit("push", { isLost: true });
  const { job } = await ok(app.api.post(`${app.path}/reconcile`));
  await eventually("the round", async () => (await ok(app.api.get(`/jobs/${job.id}`))).job.status === "done");
  await stop();
  const events = async () => (await ok(app.api.get("/events"))).events;
  const both = await events();
  expect(both).toMatchObject([{ recovered: true }, { id: old.id, recovered: false }]);
  await ok(app.api.delete(`/events/${both[0].id}`));
  expect([await github.send(lost), await events()]).toMatchObject([[200], [{ id: old.id }]]);
}
