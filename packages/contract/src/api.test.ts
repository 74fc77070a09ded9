import { apiClient } from "@anyhook/testkit";
import { expect } from "vitest";
import { answer, expectError, newAccount, relay, request, test } from "./helpers.ts";

test.for(["/healthz", "/readyz"])("%s answers with no key", async (path) => {
  expect((await request(relay.url + path, { method: "GET" })).status).toBe(200);
});

test.for([undefined, "application/x-www-form-urlencoded", "text/plain"])(
  "a body is read as JSON with Content-Type %s",
  async (contentType) => {
    const { api_key } = await newAccount();
    const headers = { authorization: `Bearer ${api_key}`, ...(contentType && { "content-type": contentType }) };
    const response = await request(`${relay.url}/api/v1/apps`, { headers, body: '{"name":"shop"}' });
    expect(answer(response, 201).app.name).toBe("shop");
  },
);

test.for([
  ['{"name":', /JSON/],
  ["name=shop", /JSON/],
  ["[]", /object/],
  ["null", /object/],
  ["", "name"],
  ['{"name":7}', "name"],
  ['{"name":"  "}', "name"],
  ['{"name":"a\\u0000b"}', "name"],
  ['{"name":"shop","colour":"red"}', "colour"],
  ['{"name":"shop","source":"strype"}', "source"],
  ['{"name":"shop","provider_secrets":["a secret"]}', "source"],
  ['{"name":"shop","source":"github","provider_secrets":"a secret"}', "provider_secrets"],
  ['{"name":"shop","source":"github","provider_options":{"colour":"red"}}', "colour"],
  ['{"name":"shop","retention_days":0}', "retention_days"],
])("the app %j is 400, naming the cause, and is not stored", async ([body, cause]) => {
  const { api } = await newAccount();
  expectError(await api.post("/apps", body), 400, cause);
  expect(answer(await api.get("/apps")).apps).toHaveLength(1);
});

test("a slug that would not fit in a URL is 400", async () => {
  const { api, appPath } = await newAccount();
  for (const slug of ["", "a/b", "..", "two words"]) expectError(await api.patch(appPath, { slug }), 400, "slug");
});

test("an unknown parameter is 400 on a route that takes none", async () => {
  const { api } = await newAccount();
  expectError(await api.get("/apps?page=2"), 400, "page");
});

test.for(["/nothing", "/apps/nothing", "/apps/%00", "/events/nothing", "/events/%00", "/events/%ff", "/replays/1"])(
  "GET %s is 404 in the error shape",
  async (path) => {
    const { api } = await newAccount();
    expectError(await api.get(path), 404);
  },
);

test("a key is shown once, works, and stops at its revocation", async () => {
  const account = await newAccount();
  const { key, api_key } = answer(await account.api.post("/api-keys", { name: "deploys", scope: "write" }), 201);
  expect(key).toMatchObject({ name: "deploys", scope: "write" });
  expect(api_key).toMatch(/^ahk_live_/);
  const { keys } = answer(await account.api.get("/api-keys"));
  expect(keys).toHaveLength(2);
  expect(keys).toContainEqual(key);
  for (const secret of [api_key, account.api_key]) expect(JSON.stringify(keys)).not.toContain(secret);

  const api = apiClient(relay.url, api_key);
  answer(await api.patch(account.appPath, { name: "Renamed" }));
  expect(answer(await account.api.patch(`/api-keys/${key.id}/revoke`)).key.id).toBe(key.id);
  expectError(await api.get("/apps"), 401);
  expect((await account.app()).name).toBe("Renamed");
});

test("an unknown scope is 400", async () => {
  const { api } = await newAccount();
  expectError(await api.post("/api-keys", { name: "root", scope: "admin" }), 400, "scope");
});

test("no other secret stands in for a key", async () => {
  const { api_key, claim_url } = await newAccount();
  for (const token of [api_key.slice(0, -1), `${api_key}x`, claim_url.split("/").at(-1), relay.adminToken]) {
    expectError(await apiClient(relay.url, token).get("/apps"), 401);
  }
});
