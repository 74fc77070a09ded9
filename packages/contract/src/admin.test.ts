import { join } from "node:path";
import { apiClient, ROOT, runProgram, until } from "@anyhook/testkit";
import { expect, inject } from "vitest";
import { acknowledged, answer, expectError, idsOf, newAccount, newRoute, relay, request, test } from "./helpers.ts";

const admin = apiClient(relay.url, relay.adminToken);
const slugOf = ({ inbound_url }) => inbound_url.split("/").at(-2);
const change = async (account, fields) =>
  answer(await admin.patch(`/admin/accounts/${slugOf(account)}`, fields)).account;
const scrape = (token) =>
  request(`${relay.url}/metrics`, { method: "GET", headers: { authorization: `Bearer ${token}` } });

test("accounts are listed newest first, a page at a time, with their use and without deleted ones", async () => {
  const [first, deleted, last] = [await newAccount(), await newAccount(), await newAccount({ scale: true })];
  await first.send("12345");
  answer(await deleted.api.delete("/account"), 204);

  const listed = [];
  for (let cursor = ""; !listed.some(({ slug }) => slug === slugOf(first)); ) {
    const page = answer(await admin.get(`/admin/accounts?limit=1&cursor=${cursor}`));
    expect(page.accounts).toHaveLength(1);
    listed.push(...page.accounts);
    cursor = page.nextCursor;
  }
  expect(idsOf(listed)).toEqual([...new Set(idsOf(listed))].sort().reverse());
  expect(listed.filter(({ slug }) => [first, deleted, last].map(slugOf).includes(slug))).toMatchObject([
    { plan: "scale", expires_at: null, events_this_month: 0 },
    { plan: "free", expires_at: first.expires_at, email: null, events_this_month: 1, stored_bytes: 5 },
  ]);
  expectError(await admin.get("/admin/accounts?cursor=next"), 400, "cursor");
});

test("a plan is set by slug or id, in any case, and governs the account at once", async () => {
  const account = await newAccount();
  const { id, plan } = await change(account, { plan: " Pro\n" });
  expect([plan, answer(await account.api.get("/usage")).limits.apps]).toEqual(["pro", 25]);
  expect(answer(await admin.patch(`/admin/accounts/${id.toUpperCase()}`, { plan: "free" })).account.plan).toBe("free");

  expectError(await admin.patch(`/admin/accounts/${id}`, { plan: "gold" }), 400, "free, pro, scale");
  for (const unknown of ["nobody", "0".repeat(24), "%00"]) {
    expectError(await admin.patch(`/admin/accounts/${unknown}`, { plan: "pro" }), 404, "id or slug");
  }
});

test("on a smaller plan, what the larger one allowed can stay or shrink while other things change", async () => {
  const route = await newRoute({ scale: true });
  const large = { timeout_s: 300, retry_schedule: ["1s", "1s", "1s", "1s"] };
  await route.configure(large);
  answer(await route.api.patch(route.appPath, { retention_days: 60 }));
  await change(route, { plan: "free" });

  expect(await route.configure({ enabled: false })).toMatchObject({ ...large, enabled: false });
  const { destinations } = await route.app();
  answer(await route.api.patch(route.appPath, { name: "Renamed", retention_days: 60, destinations }));
  await route.configure({ timeout_s: 100 });

  const path = await route.destinationPath();
  expectError(await route.api.patch(path, { timeout_s: 101 }), 400, "60 on the free plan");
  expectError(await route.api.patch(path, { retry_schedule: Array(5).fill("1s") }), 400, "free plan");
  expectError(await route.api.patch(route.appPath, { retention_days: 61 }), 400, "free plan");
  expectError(await route.api.post(`${route.appPath}/destinations`, { pull: true, ...large }), 400, "free plan");
});

test("a suspended account is refused at its keys and inbound URLs, and what it had waiting is still delivered", async () => {
  const held = [];
  const respond = (_, response) => void held.push(response);
  const [route, neighbour] = await Promise.all([newRoute({ scale: true, respond }), newAccount()]);
  const waiting = await route.send("before");
  await route.receiver.received(1);

  const { suspended_at } = await change(route, { suspended: true });
  expect(await change(route, { suspended: true, plan: "scale" })).toMatchObject({ suspended_at: expect.any(String) });
  expect((await change(route, {})).suspended_at).toBe(suspended_at);
  for (const refusal of [await route.ingest(), await route.api.get("/events"), await route.api.delete("/account")]) {
    expect(answer(refusal, 403).error).toBe("account_suspended");
  }
  acknowledged(await neighbour.ingest());

  route.receiver.respond = () => 200;
  held[0].writeHead(500).end();
  await route.receiver.received(2);

  expect((await change(route, { suspended: false })).suspended_at).toBeNull();
  await route.reaches(waiting, "success");
  const after = acknowledged(await route.ingest());
  expect(idsOf(await route.events())).toEqual([after, waiting]);
});

test("health and metrics give the same kinds of figure, to the admin token alone", async () => {
  const route = await newRoute();
  const timing = { samples: expect.any(Number), median_ms: expect.any(Number), p99_ms: expect.any(Number) };
  // Other tests' events may crowd this one's out of the sample.
  const health = await until("a sweep and a first attempt", async () => {
    await route.reaches(await route.send(), "success");
    const figures = answer(await admin.get("/admin/health"));
    return figures.last_sweep_at && figures.delivery_lag && figures;
  });
  expect(health).toMatchObject({
    database_up: true,
    acknowledgement: timing,
    delivery_lag: timing,
    backlog: { age_ms: expect.any(Number) },
    spool: { events: expect.any(Number), set_aside: 0 },
  });

  const metrics = await scrape(relay.adminToken);
  expect(metrics.headers["content-type"]).toMatch(/^text\/plain; version=0.0.4/);
  for (const line of ["database_up 1", "spool_up 1", "backlog_age_seconds \\d", "last_sweep_timestamp_seconds [1-9]"]) {
    expect(metrics.text).toMatch(new RegExp(`^anyhook_${line}`, "m"));
  }
  expectError(await scrape(route.api_key), 401, "admin token");
});

test("a reseal with one key changes nothing and ends, and takes no cursor but its own", async () => {
  await (await newAccount()).send();
  let step = answer(await admin.post("/admin/reseal"));
  expectError(await admin.post("/admin/reseal", { cursor: `x${step.cursor}` }), 409, "cursor");
  let checked = 0;
  while (step.state !== "done") {
    expect(step).toMatchObject({ resealed: 0, unopenable: [] });
    checked = step.pass?.checked ?? checked;
    step = answer(await admin.post("/admin/reseal", { cursor: step.cursor }));
  }
  expect(checked).toBeGreaterThanOrEqual(2);
});

test.runIf(inject("host")?.program === "edge")("the admin commands drive those routes", async () => {
  async function run(...args) {
    const env = { ANYHOOK_API_BASE: relay.url, ANYHOOK_ADMIN_TOKEN: relay.adminToken };
    const command = runProgram([process.execPath, join(ROOT, "dist/anyhook.js"), "admin", ...args], env);
    expect(await command.exited, command.output()).toBe(0);
    return command.output();
  }
  const slug = slugOf(await newAccount());
  expect(JSON.parse(await run("set-plan", slug, "PRO", "--json"))).toMatchObject({ slug, plan: "pro" });
  expect(await run("suspend", slug)).toMatch(new RegExp(`${slug} +pro +suspended`));
  expect(await run("unsuspend", slug)).toMatch(new RegExp(`${slug} +pro +expires`));
  expect(await run("accounts", "--limit", "1")).toMatch(/^ID +SLUG +PLAN/m);
  expect(await run("health")).toMatch(/^Database +up$/m);
  expect(await run("reseal")).toMatch(/^Resealed 0\. Only the first key/m);
});
