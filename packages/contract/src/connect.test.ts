import { expect } from "vitest";
import { answer, expectError, JSON_TYPE, newAccount, newRoute, relay, request, test } from "./helpers.ts";
import { newStandIn, TYPES } from "./stand-ins.ts";
import { bearer, newKey } from "./team.ts";

const connect = (account, standIn, fields = {}) =>
  account.api.post("/connect", { ...standIn.access, app: account.app_slug, ...fields });

const isCreate = ({ method, url }) => method === "POST" && /(hooks|endpoints|settings)$/.test(url.pathname);

test.for(Object.keys(TYPES))("%s connects, its events verify, and a repeat leaves one webhook", async (name) => {
  const [route, standIn] = await Promise.all([newRoute(), newStandIn(name)]);
  // The provider sends its first event before it has answered.
  standIn.intercept = async (sent, proceed) => {
    const answered = proceed();
    if (isCreate(sent)) await standIn.emit(TYPES[name]);
    return answered;
  };
  const first = answer(await connect(route, standIn, { key: ` "${standIn.key}"\n` }), 201);
  expect(first).toMatchObject({
    app: { source: name, providerSecretCount: 1, connected: true, warnings: [] },
    connection: { provider: name, target: standIn.target ?? null },
    warnings: [],
  });
  await standIn.emit(TYPES[name]);
  expect(standIn.notices.map(({ status }) => status)).toEqual([200, 200]);
  expect((await route.events())[0]).toMatchObject({ source: name, signatureValid: true });
  expect((await route.ingest({ body: "{}" })).status).toBe(401);

  answer(await route.api.delete(`${route.appPath}/connection`), 204);
  expectError(await route.api.get(`${route.appPath}/connection`), 404, "not connected");
  answer(await connect(route, standIn, { events: [TYPES[name]] }), 201);
  const again = answer(await connect(route, standIn, { app: undefined }), 201);
  expect(again).toEqual(first);
  expect(answer(await route.api.get(`${route.appPath}/connection`))).toEqual({ connection: first.connection });
  expect(standIn.hooks).toMatchObject([{ url: route.inbound_url, events: [TYPES[name]] }]);

  // Once the app has lost the secret, connecting again mends that.
  answer(await route.api.patch(route.appPath, { provider_secrets: [] }));
  standIn.intercept = undefined;
  answer(await connect(route, standIn), 201);
  await standIn.emit(TYPES[name]);
  expect(standIn.hooks).toHaveLength(1);
  expect((await route.events())[0]).toMatchObject({ signatureValid: true });

  const audit = answer(await route.api.get("/audit?action=app.connect"));
  expect(audit.entries.at(-1)).toMatchObject({ target: { app: route.app_slug }, changes: { provider: { to: name } } });
  for (const secret of [standIn.key, standIn.hooks[0].secret])
    expect(JSON.stringify([first, audit])).not.toContain(secret);
});

test("a webhook that was made by hand is left alone, and no event is refused meanwhile", async () => {
  const [stripe, github] = await Promise.all([newStandIn("stripe"), newStandIn("github")]);
  const account = await newAccount({ source: "stripe", provider_secrets: ["whsec_byHand"] });
  const byHand = {
    id: "we_0",
    owner: "",
    url: account.inbound_url,
    events: ["*"],
    secret: "whsec_byHand",
    enabled: true,
  };
  stripe.hooks.push({ ...byHand });
  stripe.intercept = async (_, proceed) => {
    const answered = proceed();
    await stripe.emit("invoice.paid");
    return answered;
  };
  const { app, warnings } = answer(await connect(account, stripe), 201);
  expect(app.providerSecretCount).toBe(2);
  expect(warnings).toEqual([expect.stringContaining("(we_0) has this inbound URL")]);
  expect(stripe.hooks).toMatchObject([byHand, { events: ["*"] }]);
  expect(new Set(stripe.notices.map(({ status }) => status))).toEqual(new Set([200]));
  expectError(await connect(account, github), 409, "signatures of stripe");
  expect(github.hooks).toEqual([]);

  // GitHub takes one webhook for a URL, such as the one that a deleted app has left.
  answer(await account.api.patch(account.appPath, { provider_secrets: [] }));
  github.hooks.push({ ...byHand, id: "7", owner: "/repos/acme/site/hooks" });
  expectError(await connect(account, github), 400, /already exists.*Webhook 7 there has this inbound URL/);
});

test("a failure gives the provider's reason, and leaves nothing on either side", async () => {
  const [account, stripe, github] = await Promise.all([newAccount(), newStandIn("stripe"), newStandIn("github")]);
  const before = answer(await account.api.get("/apps"));
  const revoked = await connect(account, stripe, { key: "sk_test_revoked" });
  expectError(revoked, 400, /Stripe answered 401: Invalid API key provided: \[the key\]/);
  expect(answer(await account.api.get("/audit?action=app.connect")).entries).toEqual([]);
  expectError(
    await connect(account, stripe, { app: undefined, events: ["paid"] }),
    400,
    "Invalid enabled_events: paid",
  );
  expectError(await connect(account, github, { target: "others/library" }), 400, "GitHub answered 404");

  // The webhook is made, and its answer is lost.
  github.intercept = (sent, proceed) => (isCreate(sent) && proceed() ? { status: 502 } : undefined);
  expectError(await connect(account, github), 502, "GitHub answered 502");
  github.intercept = () => github.slowDown(30);
  expectError(await connect(account, github), 429, "rate limit");
  github.intercept = () => ({ status: 301, headers: { location: `${stripe.url}/moved` } });
  expectError(await connect(account, github), 400, "redirects are not followed");
  github.intercept = () => ({ status: 200, body: "a page" });
  expectError(await connect(account, github), 502, "did not answer as GitHub's API does");

  expect([stripe.hooks, github.hooks]).toEqual([[], []]);
  expect(stripe.calls).not.toContain("GET /moved");
  expect(answer(await account.api.get("/apps"))).toEqual(before);
});

test("bad input is refused before the provider is asked", async () => {
  const [account, gitlab] = await Promise.all([newAccount(), newStandIn("gitlab")]);
  for (const [fields, cause] of [
    [{ key: "0123456789abcdef" }, "provider is required"],
    [{ key: "pk_test_0123456789" }, "publishable"],
    [{ key: "glpat-two words" }, "one word"],
    [{ provider: "github" }, "one of GitLab's, not GitHub's"],
    [{ provider: "shopify" }, "stripe, github, paddle, gitlab, gitea"],
    [{ target: "acme/../admin" }, "target must be"],
    [{ target: undefined }, "target is required"],
    [{ events: ["push", "pushes"] }, "events[1] is not an event of GitLab"],
    [{ api_url: `${gitlab.url}/?token=1` }, "no user part, query"],
    [{ api_url: account.inbound_url }, "api_url is refused"],
  ]) {
    expectError(await connect(account, gitlab, fields), 400, cause);
  }
  expect(gitlab.calls).toEqual([]);
});

test("MCP takes AnyHook's arguments; the target is found, or moved; an app's own secret is kept", async () => {
  const [account, github] = await Promise.all([newAccount(), newStandIn("github")]);
  const params = { name: "anyhook_connect", arguments: { provider_key: github.key, api_url: github.url } };
  const { text } = await request(`${relay.url}/mcp`, {
    headers: { ...JSON_TYPE, accept: "application/json, text/event-stream", ...bearer(account.api_key) },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
  });
  expect(text).not.toContain(github.key);
  expect(answer(await account.api.get("/apps/site/connection")).connection.target).toBe("acme/site");
  answer(await connect(account, github, { app: "site", target: "https://github.com/acme/blog.git" }), 201);
  expect(github.hooks).toMatchObject([{ owner: "/repos/acme/blog/hooks" }]);
  github.administered.push("acme/blog");
  expectError(await connect(account, github, { target: undefined }), 400, "acme/site, acme/blog");

  // Only the top rung may tell a secret to a server of its own choice.
  answer(await account.api.patch(account.appPath, { source: "github", provider_secrets: ["the handler's"] }));
  const { api } = await newKey(account, { scope: "configure" });
  answer(await connect({ ...account, api }, github), 201);
  expect(github.hooks[1].secret).not.toBe("the handler's");
  answer(await connect(account, github, { target: "acme" }), 201);
  expect(github.hooks[1]).toMatchObject({ owner: "/orgs/acme/hooks", secret: "the handler's" });
});
