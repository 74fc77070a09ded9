import { until } from "@anyhook/testkit";
import { verifiedData } from "@anyhook/testkit/verified-data";
import { expect } from "vitest";
import { answer, expectError, newAccount, newReceiver, newRoute, test } from "./helpers.ts";
import { newStandIn, TYPES } from "./stand-ins.ts";

async function connected(name) {
  const [route, standIn, channel] = await Promise.all([newRoute(), newStandIn(name), newReceiver()]);
  answer(await route.api.post("/alert-channels", { url: channel.url }), 201);
  const connect = (fields) => route.api.post("/connect", { ...standIn.access, app: route.app_slug, ...fields });
  async function reconcile() {
    const { id } = answer(await route.api.post(`${route.appPath}/reconcile`), 202).job;
    const read = async () => answer(await route.api.get(`/jobs/${id}`)).job;
    return until("the job to end", () => read().then((job) => job.status !== "running" && job));
  }
  const connection = async () => answer(await route.api.get(`${route.appPath}/connection`)).connection;
  const alerts = async (count) => (await channel.received(count)).map(({ body }) => JSON.parse(body).alert.type);
  return { route, standIn, connect, reconcile, connection, alerts };
}

// A Stripe event counts as in flight for 5 seconds, so apps/server/src/reconcile.test.ts has it, on a controlled clock.
test.for(["github", "paddle"])("%s: what never arrived is recovered, once", async (name) => {
  const { route, standIn, connect, reconcile, connection, alerts } = await connected(name);
  const emit = (id, options = {}) => standIn.emit(TYPES[name], { data: { id, name: "Zoë" }, ...options });
  answer(await connect({ reconcile: true }), 201);
  await emit("from before", { isLost: true, atMs: Date.now() - 60_000 });
  await emit("erased");
  const [{ id: erasedId }] = await route.events();
  await route.reaches(erasedId, "success");
  answer(await route.api.delete(`/events/${erasedId}`), 204);
  await emit("arrived");
  const lost = await emit("lost", { isLost: true });
  // A recovered event comes from the provider's API, and not from a sender's address.
  answer(await route.api.patch(route.appPath, { allowed_addresses: ["192.0.2.0/24"] }));
  await emit("rejected");

  expect(await reconcile()).toMatchObject({ type: "reconcile", status: "done", result: { checked: 4, recovered: 1 } });
  const received = await route.receiver.received(3);
  const seen = received.map((one) => [verifiedData(standIn, one).id, one.headers["x-anyhook-recovered"]]);
  expect(seen).toEqual([
    ["erased", undefined],
    ["arrived", undefined],
    ["lost", "true"],
  ]);
  answer(await route.api.patch(route.appPath, { allowed_addresses: null }));
  expect(await standIn.send(lost)).toEqual([200]);
  expect((await reconcile()).result.recovered).toBe(0);
  expect(await route.events(`app_slug=${route.app_slug}`)).toMatchObject([
    { recovered: true, duplicates: 1, signatureValid: true, eventType: TYPES[name] },
    { recovered: false, status: "rejected" },
    { recovered: false },
  ]);
  const state = await connection();
  expect(state).toMatchObject({ provider: name, reconcile: true, recovered: 1, error: null });
  expect(Date.parse(state.checkedUpTo)).toBeGreaterThanOrEqual(lost.atMs);

  standIn.hooks[0].enabled = false;
  for (const _ of [1, 2]) await reconcile();
  expect((await connection()).error).toContain("is disabled");
  expect(await alerts(2)).toEqual(["events_recovered", "connection_broken"]);
  expect(answer(await connect({ reconcile: true }), 201).connection).toMatchObject({ recovered: 1, error: null });
  expect(standIn.hooks).toMatchObject([{ enabled: true }]);

  const { key } = standIn;
  standIn.key = "revoked";
  expect(await reconcile()).toMatchObject({ status: "failed", error: expect.stringContaining("refuses the key") });
  expect((await alerts(3))[2]).toBe("connection_broken");
  const shown = await Promise.all(["/audit", "/jobs", "/apps", `${route.appPath}/connection`].map(route.api.get));
  expect(JSON.stringify(shown)).not.toContain(key);
});

test("reconciling needs a kept key that can read the log, and goes on after a pause", async () => {
  const { route, standIn, connect, reconcile: checked } = await connected("stripe");
  const reconcile = (fields?) => route.api.post(`${route.appPath}/reconcile`, fields);
  standIn.intercept = ({ url }) => (url.pathname === "/v1/events" ? standIn.refusal(403, "No access") : undefined);
  expectError(await connect({ reconcile: true }), 400, "must also read Events");
  expect(standIn.hooks).toEqual([]);
  expect(await route.app()).toMatchObject({ connected: false, providerSecretCount: 0, source: null });

  expect(answer(await connect({}), 201).connection).toMatchObject({ reconcile: false, checkedUpTo: null });
  expectError(await reconcile(), 409, "No provider key is kept");
  standIn.intercept = undefined;
  answer(await connect({ reconcile: true }), 201);
  standIn.intercept = () => {
    standIn.intercept = undefined;
    return standIn.slowDown(1);
  };
  expect(await checked()).toMatchObject({ status: "done", error: null });
  expectError(await route.api.patch(route.appPath, { source: null, provider_secrets: [] }), 409, "must stay stripe");
  expectError(await reconcile({ since: "2100-01-01" }), 400, "past");
  answer(await route.api.delete(`${route.appPath}/connection`), 204);
  expectError(await reconcile(), 409);

  const [account, gitlab] = await Promise.all([newAccount(), newStandIn("gitlab")]);
  expectError(
    await account.api.post("/connect", { ...gitlab.access, reconcile: true }),
    400,
    "does not work with GitLab",
  );
});
