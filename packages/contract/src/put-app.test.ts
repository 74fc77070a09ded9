import { until } from "@anyhook/testkit";
import { expect } from "vitest";
import { answer, expectError, expectSignedWith, idsOf, newAccount, newReceiver, test } from "./helpers.ts";
import { newStandIn } from "./stand-ins.ts";
import { newKey } from "./team.ts";

const MASK = "********";
const account = await newAccount({ scale: true });
const receiver = await newReceiver();
const { api } = account;

const put = async (slug, body, status = 200) => answer(await api.put(`/apps/${slug}`, body), status);
const read = async (slug) => answer(await api.get(`/apps/${slug}`)).app;
const entriesOf = async (slug) =>
  answer(await api.get("/audit?action=app.apply")).entries.filter(({ target }) => target.app === slug);
const send = ({ inboundUrl }) => fetch(inboundUrl, { method: "POST", body: "{}" });
const at = (name, options = {}) => ({ name, url: `${receiver.url}/${name}`, ...options });

test("an app is made, left alone when nothing differs, and loses the options that are left out", async () => {
  const destinations = [at("billing", { timeout_s: 5, headers: { "x-key": "hunter2" } })];
  const body = { source: "stripe", provider_secrets: ["whsec_hunter2"], dedupe: false, split: true, destinations };
  const planned = await put("shop?dry_run=true", body);
  expectError(await api.put("/apps/shop?dry_run", body), 400, "dry_run must be true or false");
  expectError(await api.get("/apps/shop"), 404);

  const made = await put("shop", body, 201);
  expect(made.changes).toEqual(planned.changes);
  expect(made.changes).toMatchObject([
    { action: "create", type: "app", name: "shop", fields: { provider_secrets: { to: MASK } } },
    { action: "create", type: "destination", name: "billing", fields: { timeout_s: { to: 5 } } },
  ]);
  expect(made.app.destinations[0].signing_secret).toMatch(/^whsec_/);
  expect(await put("shop", body)).toEqual({ app: await read("shop"), changes: [] });

  expectError(await api.put("/apps/shop", {}), 400, "as the app has provider secrets");
  const { app, changes } = await put("shop", { source: "stripe", destinations: [at("billing")] });
  expect(app).toMatchObject({ providerSecretCount: 1, dedupe: true, split: null });
  const [{ id, signing_secret_hint }] = made.app.destinations;
  expect(app.destinations).toMatchObject([{ id, signing_secret_hint, timeout_s: 60 }]);
  expect(Object.keys(changes[1].fields)).toEqual(["timeout_s", "headers"]);

  const entries = await entriesOf("shop");
  expect(entries).toMatchObject([{ changes: { dedupe: { from: false, to: true } } }, { confirmed: true }]);
  expect(JSON.stringify([entries, planned, changes])).not.toContain("hunter2");
});

test("a paused destination keeps its id, secret, pause and backlog at a new URL, beside a listener", async () => {
  const { app } = await put("paused", { destinations: [at("before", { name: "main", enabled: false })] }, 201);
  const [{ id, signing_secret }] = app.destinations;
  const { added } = answer(await api.post("/apps/paused/destinations", { kind: "pull" }), 201);
  await send(app);

  const removal = await put("paused?dry_run=true", {});
  expect(removal.changes).toMatchObject([{ action: "delete", name: "main", failed_deliveries: 1 }]);
  expect((await put("paused?keep_unlisted=true", {})).changes).toEqual([]);
  const moved = await put("paused", { destinations: [at("after", { name: "main" })] });
  expect(moved.app.destinations).toMatchObject([{ id, enabled: false }, { id: added.id }]);

  await put("paused", { destinations: [at("after", { name: "main", enabled: true })] });
  const arrived = await until("the backlog", () => receiver.requests.find(({ target }) => target === "/after"));
  expectSignedWith(arrived, signing_secret);
});

test("a destination with no name is matched by its URL, and no kind changes", async () => {
  const queue = { name: "queue", kind: "pull" };
  const { app } = answer(await api.post("/apps", { name: "old", destinations: [{ url: at("a").url }, queue] }), 201);
  const { apps } = answer(await api.get("/config"));
  expect((await put("old", apps.old)).changes).toEqual([]);
  expectError(await api.put("/apps/old", { destinations: [at("queue")] }), 400, "kind cannot be changed");
  expectError(await api.put("/apps/old", { destinations: [{ url: at("a").url }] }), 400, "name is required");
  expectError(await api.put("/apps/old", { destinations: [at("b"), at("B")] }), 400, "[1].name must be unique");
  expectError(await api.put("/apps/not_a_slug", {}), 400, "slug must be");
  const named = await put("old", { destinations: [queue, at("a")] });
  expect(named.app.destinations).toMatchObject(
    app.destinations.map(({ id }, index) => ({ id, name: ["a", "queue"][index] })),
  );
});

test("calls at once make one app, which ends as one of them said", async () => {
  const lists = ["a", "b", "c", "d"].map((name) => [at(`${name}1`), at(`${name}2`)]);
  const answers = await Promise.all(lists.map((destinations) => api.put("/apps/race", { destinations })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 201]);
  expect(new Set(idsOf(answers.map(({ body }) => body.app))).size).toBe(1);
  expect(lists).toContainEqual((await read("race")).destinations.map(({ name, url }) => ({ name, url })));
});

test("a configure key is enough, within its apps, and cannot send a masked header elsewhere", async () => {
  await put("mine", { destinations: [at("a", { headers: { "x-key": "hunter2" } })] }, 201);
  const limited = (await newKey(account, { scope: "configure", apps: ["mine"] })).api;
  const headers = { "x-key": MASK };
  answer(await limited.put("/apps/mine", { destinations: [at("a", { headers, delay: "1s" })] }));
  const elsewhere = [{ name: "a", url: "http://127.0.0.1:1/", headers }];
  expectError(await limited.put("/apps/mine", { destinations: elsewhere }), 400, "another origin");
  expectError(await limited.put("/apps/another", {}), 403, "whole account");
  expect(answer(await limited.get("/config"))).toEqual({
    apps: { mine: { destinations: [at("a", { headers, delay: "1s" })] } },
  });
});

test("a connection and its secret outlast a definition that knows of neither", async () => {
  const stripe = await newStandIn("stripe");
  await put("connected", {}, 201);
  answer(await api.post("/connect", { ...stripe.access, app: "connected" }), 201);
  const connection = answer(await api.get("/apps/connected/connection"));
  const body = { source: "stripe", provider_secrets: ["whsec_own"] };
  expect((await put("connected", body)).app).toMatchObject({ connected: true, providerSecretCount: 2 });
  expect((await put("connected", body)).changes).toEqual([]);
  expectError(await api.put("/apps/connected", { provider_secrets: [] }), 409, "connected");
  expect(answer(await api.get("/apps/connected/connection"))).toEqual(connection);
});

test("alert channels are matched by URL, whole or masked", async () => {
  const channels = (query, ...urls) =>
    api.put(`/alert-channels${query}`, { alert_channels: urls.map((url) => ({ url })) });
  const actions = async (...given) => answer(await channels(...given)).changes.map(({ action }) => action);
  const [first, second, masked] = ["hunter2", "hunter3", MASK].map((path) => `${receiver.url}/${path}`);
  expect(await actions("?dry_run=true", first)).toEqual(["create"]);
  expect(await actions("", first, second)).toEqual(["create", "create"]);
  expect(answer(await api.get("/config")).alert_channels).toEqual([{ url: masked }, { url: masked }]);
  expect(await actions("", masked, masked)).toEqual([]);
  expectError(await channels("", masked), 400, "fits several");
  expect(await actions("?keep_unlisted=true", first.replace("//", "//ada:secret@"))).toEqual(["update"]);
  expect(await actions("", second)).toEqual(["delete"]);
  expect(answer(await api.get("/alert-channels")).channels).toMatchObject([{ url: second }]);
  const { entries } = answer(await api.get("/audit?action=alert_channel.apply"));
  expect(Object.keys(entries[2].changes).filter((field) => field.endsWith(".url"))).toHaveLength(2);
  expect(JSON.stringify(entries)).not.toContain("hunter");
});
