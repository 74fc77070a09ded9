import { until } from "@anyhook/testkit";
import { expect } from "vitest";
import {
  ALL_TIME,
  acknowledged,
  answer,
  attemptsOf,
  expectError,
  idsOf,
  JSON_TYPE,
  newAccount,
  newRoute,
  relay,
  request,
  test,
} from "./helpers.ts";
import { bearer, newKey } from "./team.ts";

test("monitor sees statuses, and nothing of a request or its answer", async () => {
  const route = await newRoute({ respond: (_, response) => response.end("private answer") });
  const sent = { suffix: "/private-path?private=query", headers: { "x-note": "private header" }, body: "private body" };
  const { id } = await route.reaches(acknowledged(await route.ingest(sent)), "success");
  const { api } = await newKey(route, { scope: "monitor" });

  const { event } = answer(await api.get(`/events/${id}`));
  expect(attemptsOf(event)).toMatchObject([{ responseStatus: 200 }]);
  expect(JSON.stringify(event)).not.toContain("private");
  expect(idsOf(answer(await api.get(`/events?q=${id}`)).events)).toEqual([id]);
  for (const search of ["q=private", "key=private", 'filter={"path":"/private-path"}']) {
    expectError(await api.get(`/events?${search}`), 403, '"read"');
    expectError(await api.get(`/stats/events?since=2020-01-01&until=2020-01-02&${search}`), 403, '"read"');
  }
});

test("below configure, and through MCP, a URL shows nothing that can be a credential", async () => {
  const route = await newRoute({
    path: "/hook?token=hunter2-query&hunter2-bare",
    respond: ({ target }, response) =>
      response.writeHead(302, { location: `/elsewhere${target}` }).end(`Cannot POST ${target}`),
  });
  answer(await route.api.post("/alert-channels", { url: `${route.receiver.url}/hunter2-channel` }), 201);
  await route.addDestination({ url: "https://hooks.slack.com/services/T1/B1/hunter2-slack", enabled: false });
  const id = await route.send();
  answer(await route.api.post("/alert-channels/test"), 202);
  const alertsSlug = answer(await route.api.get("/alert-channels")).app_slug;
  const [alert] = await route.events(`app_slug=${alertsSlug}`);
  for (const one of [id, alert.id]) await route.eventWhere(one, "to be tried", (event) => event.deliveryAttempts > 0);

  const [operator, configurer] = await Promise.all(["operate", "configure"].map((scope) => newKey(route, { scope })));
  for (const path of [
    "/apps",
    `/apps/${alertsSlug}`,
    "/alert-channels",
    "/events",
    `/events/${id}`,
    `/events/${alert.id}`,
  ]) {
    expect(JSON.stringify(answer(await configurer.api.get(path))), path).toContain("hunter2");
    expect(JSON.stringify(answer(await operator.api.get(path))), path).not.toContain("hunter2");
  }
  const { destination } = answer(await operator.api.patch(await route.destinationPath(), { enabled: false }));
  expect(destination.url).toBe(`${route.receiver.url}/hook?token=********&********`);
  expectError(await route.api.patch(await route.destinationPath(), { url: destination.url }), 400, "mask");
  expect((await route.app()).destinations[0].url).toContain("hunter2-query");
  expect(JSON.stringify(answer(await route.api.get("/audit")))).not.toContain("hunter2");

  for (const params of [
    { name: "anyhook_apps_list", arguments: {} },
    { name: "anyhook_inspect", arguments: { id } },
  ]) {
    const { text } = await request(`${relay.url}/mcp`, {
      headers: { ...JSON_TYPE, accept: "application/json, text/event-stream", ...bearer(route.api_key) },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
    });
    expect(text).toContain("token=********");
    expect(text).not.toContain("hunter2");
  }
});

test("operate pauses and resumes, and uses only the pull destination that it added", async () => {
  const route = await newRoute({ scale: true });
  const [mine, theirs] = await Promise.all([1, 2].map(() => newKey(route, { scope: "operate" })));
  const path = await route.destinationPath();
  for (const enabled of [false, true]) answer(await mine.api.patch(path, { enabled }));
  expectError(await mine.api.patch(path, { enabled: true, timeout_s: 5 }), 403, '"configure"');

  const { added } = answer(await mine.api.post(`${route.appPath}/destinations`, { kind: "pull" }), 201);
  const own = `${route.appPath}/destinations/${added.id}`;
  const id = await route.send();
  expectError(await theirs.api.post(`${own}/pull`), 403);
  expectError(await theirs.api.delete(own), 403);
  answer(await mine.api.patch(own, { name: "laptop" }));
  const [{ lease, event_id }] = answer(await mine.api.post(`${own}/pull`)).deliveries;
  expect(event_id).toBe(id);
  expect(answer(await mine.api.post(`${own}/results`, { lease, response_status: 200 })).recorded).toBe(true);
  answer(await mine.api.delete(own), 204);
});

test("below the top, a destination's headers do not follow it to another origin", async () => {
  const route = await newRoute();
  const { headers } = await route.configure({ headers: { authorization: "Bearer kept" } });
  const { api } = await newKey(route, { scope: "configure" });
  const path = await route.destinationPath();
  const url = "https://elsewhere.example.com/";
  for (const fields of [{ url }, { url, headers }]) expectError(await api.patch(path, fields), 400, "another origin");
  answer(await api.patch(path, { url: `${route.receiver.url}/moved` }));
  answer(await api.patch(path, { url, headers: { authorization: "Bearer new" } }));
  answer(await route.api.patch(path, { url: route.receiver.url }));
});

test("a limit to apps follows a rename, and holds in every list and count", async () => {
  const account = await newRoute({ scale: true, name: "shop" });
  const newApp = async (name) =>
    answer(await account.api.post("/apps", { name, destinations: [{ kind: "pull" }] }), 201).app;
  const [blog, payroll] = [await newApp("blog"), await newApp("payroll")];
  const { api, key } = await newKey(account, { scope: "operate", apps: ["shop", " Blog "] });
  expect(key.apps).toEqual(["blog", "shop"]);
  answer(await account.api.patch(account.appPath, { slug: "store" }));

  const ids = [];
  for (const url of [
    account.inbound_url,
    payroll.inboundUrl,
    blog.inboundUrl,
    payroll.inboundUrl,
    account.inbound_url,
  ]) {
    const id = acknowledged(await request(url, { body: "needle" }));
    if (url !== payroll.inboundUrl) ids.unshift(id);
  }
  await account.reaches(ids[0], "success");
  const replay = async (slug) => answer(await account.api.post(`/apps/${slug}/replay`, ALL_TIME), 202).replay.id;
  const [shown] = [await replay("store"), await replay("payroll")];

  const read = async (path) => answer(await api.get(path));
  expect(await read("/access")).toMatchObject({ rung: "operate", apps: ["blog", "store"] });
  expect((await read("/apps")).apps.map(({ slug }) => slug)).toEqual(["store", "blog"]);
  const first = await read("/events?limit=2");
  expect(idsOf([...first.events, ...(await read(`/events?cursor=${first.nextCursor}`)).events])).toEqual(ids);
  expect(idsOf((await read("/events?q=needle")).events)).toEqual(ids);
  expect(idsOf((await read("/replays")).replays)).toEqual([shown]);
  expect(idsOf((await read("/jobs")).jobs)).toEqual([shown]);
  expect(idsOf((await read("/api-keys")).keys)).toEqual([key.id]);
  expect(await read("/usage")).toMatchObject({ events_this_month: 3, apps: 2, stored_bytes: null });
  for (const hours of [1, 24 * 30]) {
    const [since, until] = [-hours, 1].map((offset) => new Date(Date.now() + offset * 3_600_000).toISOString());
    const { buckets } = await read(`/stats/events?since=${since}&until=${until}`);
    expect(buckets.flatMap(({ counts }) => Object.values(counts)).reduce((sum, count) => sum + count)).toBe(3);
  }
  expectError(await api.get(`/events?destination_id=${payroll.destinations[0].id}`), 404);

  // With its apps gone it reaches none, not even a new one with the same slug.
  for (const slug of ["store", "blog"]) answer(await account.api.delete(`/apps/${slug}`), 204);
  await newApp("blog");
  expect([(await read("/apps")).apps, (await read("/events")).events]).toEqual([[], []]);
});

test("a key shows who made it and its last use, and stops at its expiry", async () => {
  const account = await newAccount();
  const refusals = [
    [{ scope: "write", apps: [account.app_slug] }, "configure"],
    [{ scope: "read", apps: ["nope"] }, "nope"],
    [{ scope: "read", apps: [] }, "empty"],
    [{ scope: "owner" }, "monitor, read, operate, configure, write"],
    [{ expires_at: "2020-01-01" }, "past"],
  ];
  for (const [fields, cause] of refusals) expectError(await account.api.post("/api-keys", fields), 400, cause);

  const { api, key } = await newKey(account, { scope: "read", expires_at: "2100-01-01" });
  expect(key).toMatchObject({
    apps: null,
    expiresAt: "2100-01-01T00:00:00.000Z",
    lastUsedAt: null,
    createdBy: { type: "key", name: "quickstart" },
  });
  const [listed] = answer(await api.get("/api-keys")).keys;
  expect(listed).toEqual({ ...key, lastUsedAt: expect.stringMatching(/:00\.000Z$/) });

  const brief = await newKey(account, { expires_at: new Date(Date.now() + 3000).toISOString() });
  await until("the key to expire", () => Date.now() > Date.parse(brief.key.expiresAt));
  expectError(await brief.api.get("/apps"), 401, "expired at");
});
