import { until } from "@anyhook/testkit";
import { expect } from "vitest";
import { answer, expectError, idsOf, JSON_TYPE, newAccount, newRoute, relay, request, test } from "./helpers.ts";
import { bearer, newKey } from "./team.ts";

const MASK = "********";
const entriesOf = async ({ api }, query = "") => answer(await api.get(`/audit?${query}`)).entries;

test("an entry says who changed what, and of a secret only that it changed", async () => {
  const route = await newRoute({ name: "shop" });
  const { api, key } = await newKey(route, { name: "deploy", scope: "configure" });
  const path = await route.destinationPath();
  answer(await api.patch(path, { name: "billing", timeout_s: 5, headers: { authorization: "hunter2" } }));
  const { signing_secret } = answer(await api.post(`${path}/rotate-secret`));
  answer(await api.patch(route.appPath, { source: "github", provider_secrets: ["hunter2"] }));
  expectError(await api.patch(path, { timeout_s: 100_000 }), 400);

  const entries = await entriesOf(route, `actor_id=${key.id}`);
  expect(entries.map(({ action, changes }) => [action, changes])).toEqual([
    ["app.update", { source: { from: null, to: "github" }, provider_secrets: { from: null, to: MASK } }],
    ["destination.rotate_secret", { signing_secret: { from: MASK, to: MASK } }],
    [
      "destination.update",
      { name: { from: null, to: "billing" }, timeout_s: { from: 60, to: 5 }, headers: { from: null, to: MASK } },
    ],
  ]);
  expect(entries[2]).toMatchObject({
    actor: { type: "key", id: key.id, name: "deploy" },
    target: { type: "destination", id: path.split("/").pop(), name: "billing", app: "shop" },
  });
  const all = await entriesOf(route);
  expect(JSON.stringify(all)).not.toMatch(new RegExp(`hunter2|${signing_secret}|${route.signing_secret}`));

  expect(await entriesOf(route, "action=destination")).toEqual(entries.slice(1));
  expect(await entriesOf(route, `since=${entries[2].at}&until=${entries[0].at}`)).toEqual(entries.slice(1));
  const { nextCursor } = answer(await route.api.get("/audit?limit=2"));
  expect(await entriesOf(route, `cursor=${nextCursor}`)).toEqual(all.slice(2));
});

test("MCP and the operator leave entries too, and a dry run or a repeat leaves none", async () => {
  const route = await newRoute();
  const { id } = await route.reaches(await route.send(), "success");
  const params = { name: "anyhook_replay", arguments: { id } };
  await request(`${relay.url}/mcp`, {
    headers: { ...JSON_TYPE, accept: "application/json, text/event-stream", ...bearer(route.api_key) },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
  });
  answer(await route.api.post(`${route.appPath}/replay`, { ids: [id], dry_run: true }));
  for (const _ of [1, 2])
    answer(await route.api.call("POST", `${route.appPath}/replay`, { ids: [id] }, { "idempotency-key": "once" }), 202);
  const { account_id } = answer(await route.api.get("/access"));
  answer(await route.api.call("PATCH", `/admin/accounts/${account_id}`, { plan: "scale" }, bearer(relay.adminToken)));

  expect(await entriesOf(route)).toMatchObject([
    { action: "account.update", actor: { type: "admin" }, changes: { plan: { from: "free", to: "scale" } } },
    { action: "replay.start", changes: { id_count: { to: 1 } } },
    { action: "event.replay", target: { type: "event", id } },
    { action: "account.create", actor: { type: "anonymous" } },
  ]);
});

test("after an erasure, no entry names its events or what found them", async () => {
  const route = await newRoute();
  const ids = [await route.send("ada@example.com"), await route.send()];
  for (const id of ids) answer(await route.api.post(`/events/${id}/replay`), 202);
  answer(await route.api.post(`${route.appPath}/replay`, { q: "ada@example.com", ids }), 202);
  answer(await route.api.post(`${route.appPath}/erase`, { q: "ada@example.com", ids }), 202);
  answer(await route.api.delete(`/events/${ids[1]}`), 204);
  await until("the erasure", async () => (await route.events()).length === 0);

  const entries = await entriesOf(route);
  expect(entries[1]).toMatchObject({ action: "erasure.start", changes: { q: { to: MASK }, id_count: { to: 2 } } });
  expect(JSON.stringify(entries)).not.toMatch(new RegExp(`ada@|${ids.join("|")}`));
});

test("changes made at once form one chain", async () => {
  const account = await newAccount();
  const keys = await Promise.all(Array.from({ length: 12 }, () => newKey(account, { scope: "read" })));
  const targets = (await entriesOf(account, "action=api_key.create")).map(({ target }) => target);
  expect(idsOf(targets).sort()).toEqual(keys.map(({ key }) => key.id).sort());
  const head = expect.stringMatching(/^13:[0-9a-f]{64}$/);
  expect(answer(await account.api.get("/audit/verify"))).toEqual({ intact: true, entries: 13, broken_at: null, head });
});
