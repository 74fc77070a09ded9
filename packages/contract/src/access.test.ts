import { apiClient } from "@anyhook/testkit";
import { expect } from "vitest";
import {
  ALL_TIME,
  answer,
  expectError,
  idsOf,
  JSON_TYPE,
  newAccount,
  newRoute,
  relay,
  request,
  test,
} from "./helpers.ts";
import { newStandIn } from "./stand-ins.ts";
import { bearer, newKey, RUNGS, signUp } from "./team.ts";

const METHODS = ["get", "post", "put", "patch", "delete"];

const document = answer(await request(`${relay.url}/openapi.json`, { method: "GET" }));
const operations = Object.entries(document.paths).flatMap(([path, item]) =>
  METHODS.filter((method) => item[method]).map((method) => ({
    name: `${method.toUpperCase()} ${path}`,
    method: method.toUpperCase(),
    path,
    security: item[method].security ?? document.security,
    action: item[method]["x-audit-action"],
    required: item[method].requestBody?.content["application/json"]?.schema.required ?? [],
    requiredQuery: (item[method].parameters ?? []).filter((each) => each.in === "query" && each.required),
  })),
);

const [owning, stranger, colleague] = await Promise.all([signUp(), signUp(), signUp()]);
const stripe = await newStandIn("stripe");
const strangerSession = stranger.session;

/** The headers of every kind of actor, as seen from the owner's account. */
async function actorsAround(owner) {
  const person = (await owning.claim(owner)).headers;
  const { app } = answer(await owner.api.post("/apps", { name: "other" }), 201);
  const keys = await Promise.all(
    RUNGS.map(async (scope) => [`${scope} key`, bearer((await newKey(owner, { scope })).api_key)]),
  );
  return {
    anonymous: {},
    "unknown key": bearer("ahk_live_unknown"),
    admin: bearer(relay.adminToken),
    ...Object.fromEntries(keys),
    "key for another app": bearer((await newKey(owner, { scope: "configure", apps: [app.slug] })).api_key),
    person,
    "another key": bearer((await newAccount()).api_key),
    "another person": { ...person, ...strangerSession },
  };
}

/** An account with one of everything that a path can name. */
async function furnishedAccount({ path = "" } = {}) {
  const route = await newRoute({ name: "owned" });
  const event = await route.reaches(await route.send("private"), "success");
  const range = { from: ALL_TIME.from, to: "2000-01-02" };
  const { replay } = answer(await route.api.post(`${route.appPath}/replay`, range), 202);
  const readOnly = answer(await route.api.post("/api-keys", { name: "reader", scope: "read" }), 201);
  const { channel } = answer(await route.api.post("/alert-channels", { url: route.receiver.url }), 201);
  const { invitation } = answer(await route.api.post("/invitations", { role: "read" }), 201);
  const app = await route.app();
  if (path.endsWith("/connection")) answer(await route.api.post("/connect", { ...stripe.access, app: app.slug }), 201);
  return {
    ...route,
    member: await colleague.join(route, { role: "monitor" }),
    ids: [app.id, app.destinations[0].id, event.id, event.deliveries[0].id, replay.id, readOnly.key.id, channel.id],
    // By the segment that comes before the parameter.
    parameters: {
      apps: app.slug,
      destinations: app.destinations[0].id,
      events: event.id,
      deliveries: event.deliveries[0].id,
      replays: replay.id,
      jobs: replay.id,
      members: colleague.id,
      invitations: invitation.id,
      "api-keys": readOnly.key.id,
      "alert-channels": channel.id,
    },
    // Valid, so that a refusal is for the key and not for the input.
    fields: {
      key: stripe.key,
      api_url: stripe.url,
      alert_channels: [],
      lease: "none",
      code: "function handler(webhook) { return webhook }",
      request: { body: "" },
      name: "new",
      role: "read",
      url: `${route.receiver.url}/new`,
      since: event.receivedAt,
      until: ALL_TIME.to,
      ...ALL_TIME,
    },
  };
}

function call({ name, method, path, required, requiredQuery }, owner, headers) {
  const known = (values, wanted) => {
    if (!(wanted in values)) throw new Error(`${name} needs a value for "${wanted}": add one to furnishedAccount.`);
    return values[wanted];
  };
  const filled = path.replace(/([^/]*)\/\{[^}]+\}/g, (_, kind) => `${kind}/${known(owner.parameters, kind)}`);
  // These need one of several fields, so their schemas require none.
  const oneOfSeveral = {
    connect: ["key", "api_url"],
    destinations: ["url"],
    "destinations/test": ["url"],
    "{slug}/replay": ["from", "to"],
    erase: ["from", "to"],
    "transforms/test": ["code", "request"],
  };
  const [, needed = required] = Object.entries(oneOfSeveral).find(([end]) => path.endsWith(`/${end}`)) ?? [];
  const fields = needed.map((field) => [field, known(owner.fields, field)]);
  const query = new URLSearchParams(requiredQuery.map((each) => [each.name, known(owner.fields, each.name)]));
  return request(`${relay.url}${filled}?${query}`, {
    method,
    headers,
    body: fields.length > 0 ? JSON.stringify(Object.fromEntries(fields)) : "",
  });
}

async function stateOf({ api_key, parameters }) {
  const api = apiClient(relay.url, api_key);
  const paths = [
    "/replays",
    "/api-keys",
    "/audit",
    "/apps",
    "/members",
    "/invitations",
    `/events/${parameters.events}`,
  ];
  const [{ replays }, { keys }, { entries }, ...others] = await Promise.all(
    paths.map(async (path) => answer(await api.get(path))),
  );
  return { replays: idsOf(replays), keys: keys.map(({ id, revokedAt }) => [id, revokedAt]), audit: entries, others };
}

const scopeOf = ({ security }) => security?.find((scheme) => scheme.apiKey)?.apiKey[0];
const isPublic = ({ security }) => security?.length === 0;
const named = (list) => list.map((operation) => [operation.name, operation]);

test("every route says who may call it, and one that changes data needs operate and names its audit entry", () => {
  expect(operations.map(({ name }) => name)).toContain("GET /api/v1/events/{id}/body");
  expect(operations.filter(({ security }) => !security)).toEqual([]);
  const changes = operations.filter((each) => scopeOf(each) && each.method !== "GET");
  expect(changes.filter((each) => ["monitor", "read"].includes(scopeOf(each)) || each.action === undefined)).toEqual(
    [],
  );
});

test("the ladder is as the manual gives it", () => {
  const rungs = Object.fromEntries(operations.map((each) => [each.name.replace("/api/v1", ""), scopeOf(each)]));
  const expected = {
    monitor: ["GET /events", "GET /apps", "GET /metrics", "GET /usage"],
    read: ["GET /events/{id}/body", "GET /api-keys"],
    operate: ["POST /events/{id}/replay", "POST /apps/{slug}/replay", "POST /deliveries/{id}/cancel"],
    configure: ["PATCH /apps/{slug}", "POST /apps/{slug}/erase", "DELETE /events/{id}", "POST /alert-channels"],
    write: ["POST /api-keys", "GET /members", "POST /invitations", "GET /audit", "DELETE /account"],
  };
  for (const [rung, names] of Object.entries(expected)) for (const name of names) expect(rungs[name], name).toBe(rung);
});

test.for(named(operations.filter(isPublic)))("%s is public, and no part of an account", async ([, operation]) => {
  expect(operation.path).not.toMatch(/^\/api\/v1\/(apps|events|deliveries|replays|api-keys|usage|account|admin)\b/);
  // Nothing is owned here, so any value does for a parameter.
  const url = relay.url + operation.path.replace(/\{[^}]+\}/g, "unknown");
  const key = (await newAccount()).api_key;
  for (const headers of [{}, bearer("ahk_live_unknown"), bearer(key), bearer(relay.adminToken), strangerSession]) {
    const { status } = await request(url, { method: operation.method, headers });
    expect(status).not.toBeOneOf([401, 403]);
    expect(status).toBeLessThan(500);
  }
});

test.for(named(operations.filter(scopeOf)))("%s keeps to its rung, apps and account", async ([, operation]) => {
  const owner = await furnishedAccount(operation);
  const actors = await actorsAround(owner);
  const as = (actor) => call(operation, owner, actors[actor]);
  const rung = scopeOf(operation);
  const isRead = operation.method === "GET";
  const below = RUNGS.slice(0, RUNGS.indexOf(rung));
  const role = rung === "write" ? "owner" : rung;
  if (below.length > 0) answer(await owner.api.patch(`/members/${colleague.id}`, { role: below.at(-1) }));
  const before = await stateOf(owner);

  for (const actor of ["anonymous", "unknown key", "admin"]) expectError(await as(actor), 401);
  expectError(await as("another person"), 404, "X-AnyHook-Account");
  for (const lower of below) {
    const refused = await as(`${lower} key`);
    expectError(refused, 403, `"${rung}"`);
    expect(refused.body.error).toBe(lower === "read" ? "read_only_key" : "forbidden");
  }
  if (below.length > 0) {
    // Anyone may leave, so the colleague is refused only where it is about someone else.
    const others = { ...owner, parameters: { ...owner.parameters, members: owning.id } };
    expectError(await call(operation, others, owner.member.headers), 403, `"${role}"`);
  }

  const asLimited = await as("key for another app");
  const isOfAnApp = /\/(apps|events|deliveries|replays|jobs)\/\{/.test(operation.path);
  const changesNothing = isRead || operation.path.endsWith("/transforms/test");
  expect(asLimited.status, asLimited.text).toBe(isOfAnApp ? 404 : changesNothing && rung !== "write" ? 200 : 403);
  for (const id of owner.ids) expect(asLimited.text).not.toContain(id);

  const asStranger = await as("another key");
  // A PUT makes an app of that slug in the stranger's own account.
  if (operation.path.includes("{") && operation.method !== "PUT") expectError(asStranger, 404);
  else {
    // The stranger has no channel of its own to test.
    if (operation.path.endsWith("/alert-channels/test")) expectError(asStranger, 409);
    else expect(asStranger.status).toBeLessThan(300);
    for (const id of owner.ids) expect(asStranger.text).not.toContain(id);
  }
  expect(await stateOf(owner)).toEqual(before);

  // The same request gets through at the route's own rung, so the refusals were about the actor.
  const asKey = await as(`${rung} key`);
  expect(asKey.status, asKey.text).toBeOneOf([200, 201, 202, 204, 409]);
  if (isRead) {
    for (const higher of RUNGS.slice(below.length + 1)) answer(await as(`${higher} key`));
  } else if (operation.action !== "account.delete") {
    const { entries } = answer(await owner.api.get("/audit"));
    const added = entries.slice(0, entries.length - before.audit.length);
    const entry = { action: operation.action, actor: { type: "key" }, confirmed: true };
    expect(added).toMatchObject(operation.action && asKey.status !== 409 ? [entry] : []);
  }
  // A change may work only once, so the member makes theirs in a second account.
  const second = isRead ? owner : await furnishedAccount(operation);
  answer(await second.api.patch(`/members/${colleague.id}`, { role }));
  const asMember = await call(operation, second, second.member.headers);
  expect(asMember.status, asMember.text).toBeOneOf([asKey.status, 409]);
  // Deleted, as one person may be in only so many.
  await Promise.all([owner, second].map(({ api }) => api.delete("/account")));
});

const ADMITTED_BY_SCHEME = { adminToken: ["admin"], session: ["person", "another person"] };

test("a route for the operator, or for anyone signed in, admits no other actor", async () => {
  const actors = await actorsAround(await furnishedAccount());
  const metrics = { name: "GET /metrics", method: "GET", path: "/metrics", security: [{ adminToken: [] }] };
  const others = operations.filter((operation) => !isPublic(operation) && !scopeOf(operation));
  for (const { name, method, path, security } of [...others, metrics]) {
    // Input that no route takes, so that an admitted call changes nothing.
    const url = `${relay.url}${path.replace(/\{[^}]+\}/g, "unknown")}?unknown=1`;
    const admitted = [];
    for (const [actor, headers] of Object.entries(actors)) {
      const { status } = await request(url, { method, headers });
      expect(status, `${name} as ${actor}`).toBeOneOf([200, 400, 401]);
      if (status !== 401) admitted.push(actor);
    }
    expect(admitted, name).toEqual(ADMITTED_BY_SCHEME[Object.keys(security[0])[0]]);
  }
});

async function mcp(headers, method, params = {}) {
  const response = await request(`${relay.url}/mcp`, {
    headers: { ...JSON_TYPE, accept: "application/json, text/event-stream", ...headers },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
  });
  return { ...response, ...JSON.parse(/{.*}/s.exec(response.text)[0]) };
}

test("every MCP tool takes only a key, and keeps to its rung and its account", async () => {
  const owner = await furnishedAccount();
  const actors = await actorsAround(owner);
  const values = { id: owner.parameters.events, app_slug: owner.app_slug };
  const noEvents = { from: ALL_TIME.from, to: "2000-01-02" };
  const connecting = { provider_key: stripe.key, api_url: stripe.url, appSlug: owner.app_slug, reconcile: true };
  const own = {
    anyhook_connect: connecting,
    anyhook_replay_range: noEvents,
    anyhook_erase: noEvents,
    anyhook_job: { id: owner.parameters.jobs },
  };
  const { tools } = (await mcp(actors["read key"], "tools/list")).result;
  expect(tools.map(({ name }) => name)).toContain("anyhook_replay");

  for (const { name, inputSchema, annotations } of tools) {
    const required = inputSchema.required ?? [];
    const input = { ...Object.fromEntries(required.map((field) => [field, values[field]])), ...own[name] };
    const outcomes = {};
    for (const [actor, headers] of Object.entries(actors)) {
      const { status, text, result } = await mcp(headers, "tools/call", { name, arguments: input });
      outcomes[actor] = status === 200 ? (JSON.parse(result.content[0].text).error ?? "done") : status;
      if (actor.includes("another")) for (const id of owner.ids) expect(text).not.toContain(id);
    }
    expect(outcomes, name).toEqual({
      ...Object.fromEntries(Object.keys(actors).map((actor) => [actor, 401])),
      ...Object.fromEntries(RUNGS.map((rung) => [`${rung} key`, "done"])),
      ...(!annotations.readOnlyHint && { "monitor key": "forbidden", "read key": "read_only_key" }),
      ...((annotations.destructiveHint || name === "anyhook_connect") && { "operate key": "forbidden" }),
      "key for another app": required.length > 0 ? "not_found" : "done",
      "another key": required.length > 0 ? "not_found" : "done",
    });
  }
});
