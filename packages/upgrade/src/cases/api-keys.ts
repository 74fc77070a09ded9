import { apiClient } from "@anyhook/testkit";
import { expect } from "vitest";
import { newApp, ok } from "../app.ts";
import { UPGRADED } from "../stages.ts";

/** Each key can do what it could before, and no more. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  const [event] = await app.send(1);
  const keys = [];
  for (const scope of ["write", "read", "write"]) keys.push(await ok(app.api.post("/api-keys", { scope })));
  await ok(app.api.patch(`/api-keys/${keys[2].key.id}/revoke`));
  const before = await ok(app.api.get("/api-keys"));

  yield UPGRADED;
  expect(await ok(app.api.get("/api-keys"))).toMatchObject(before);
  const [write, read, revoked] = keys.map(({ api_key }) => apiClient(deployment.url, api_key));
  await ok(write.post("/api-keys"));
  await ok(read.get(`/events/${event.id}/body`));
  await ok(read.get("/api-keys"));
  expect(await ok(write.get("/access"))).toMatchObject({ rung: "write", apps: null });
  expect(await ok(read.get("/access"))).toMatchObject({ rung: "read", apps: null });
  expect(await ok(write.get("/audit/verify"))).toMatchObject({ intact: true, entries: 1 });
  expect(await read.patch(app.path, { dedupe: false })).toMatchObject({
    status: 403,
    body: { error: "read_only_key" },
  });
  expect((await revoked.get("/apps")).status).toBe(401);
}
