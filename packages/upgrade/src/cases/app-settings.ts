import { createHmac } from "node:crypto";
import { expect } from "vitest";
import { newApp, ok } from "../app.ts";
import { UPGRADED } from "../stages.ts";

/** An app's secrets and its destination's options read back the same, and still apply. */
export default async function* (deployment) {
  const app = await newApp(deployment, { source: "github", provider_secrets: ["first"] });
  const options = { event_types: ["push"], match: { live: true }, headers: { "x-token": "gateway" }, timeout_s: 30 };
  const destination = await app.addDestination(options);
  destination.secrets.push((await ok(app.api.post(`${destination.path}/rotate-secret`))).signing_secret);
  function send(secret, type, live) {
    const body = JSON.stringify({ live });
    const signature = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
    return app.sendOne(body, { "x-github-event": type, "x-hub-signature-256": signature });
  }
  await expect(send("second", "push", true)).rejects.toThrow("401");
  const [rejected] = (await ok(app.api.get("/events?status=rejected"))).events;
  const before = await ok(app.api.get(app.path));

  yield UPGRADED;
  expect(await ok(app.api.get(app.path))).toMatchObject(before);
  await expect(send("wrong", "push", true)).rejects.toThrow("401");
  await send("first", "ping", true);
  await send("first", "push", false);
  const wanted = await send("first", "push", true);
  await ok(app.api.patch(app.path, { provider_secrets: ["second"] }));
  await ok(app.api.post(`${app.path}/reverify`));
  await destination.expectTaken([wanted, { id: rejected.id, body: wanted.body }]);
  for (const { headers } of destination.taken) expect(headers["x-token"]).toBe("gateway");
}
