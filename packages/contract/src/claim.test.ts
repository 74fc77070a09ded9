import { randomUUID } from "node:crypto";
import { apiClient, queryPostgres, quickstart, startRelay, until } from "@anyhook/testkit";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";

const { url, adminToken } = inject("relay");
const host = inject("host");

const tokenOf = (account) => account.claim_url.split("/").pop();
const claimPath = (account) => `/claims/${tokenOf(account)}`;

/** Signs up, and gives a way to call the API with the cookie. */
async function newPerson(baseUrl = url) {
  const body = JSON.stringify({ email: `${randomUUID()}@example.com`, password: "correct horse", name: "Ada" });
  const response = await fetch(`${baseUrl}/api/auth/sign-up/email`, { method: "POST", body });
  expect(response.status).toBe(200);
  const cookie = response.headers.getSetCookie()[0].split(";")[0];
  return (method, path, fields = undefined, headers = {}) =>
    apiClient(baseUrl).call(method, path, fields, { cookie, ...headers });
}

// Hashing a password is slow, so this person serves the tests that do not count a person's accounts.
const anyone = await newPerson();

test("opening a claim link shows the endpoint and changes nothing", async () => {
  const account = await quickstart(url);
  const { inbound_url, app_slug, expires_at } = account;
  for (const token of [tokenOf(account), `${tokenOf(account).toUpperCase()}%20`]) {
    const { status, body } = await apiClient(url).get(`/claims/${token}`);
    expect([status, body]).toEqual([200, { inbound_url, app_slug, expires_at }]);
  }
});

test("an endpoint with no app and no expiry can be shown and claimed", async () => {
  const account = await quickstart(url, {}, adminToken);
  await account.api.delete(`/apps/${account.app_slug}`);
  const shown = await apiClient(url).get(claimPath(account));
  expect(shown.body).toEqual({ inbound_url: null, app_slug: null, expires_at: null });

  const person = await newPerson();
  expect((await person("POST", claimPath(account))).body.app_slug).toBeNull();
  expect((await person("GET", "/session")).body.accounts).toMatchObject([{ name: "Empty account", plan: "scale" }]);
});

test("a claim keeps the URL, the events and the key, and works once", async () => {
  const account = await quickstart(url, { name: "Shop" });
  const before = await account.send();
  const person = await newPerson();
  const claim = await person("POST", claimPath(account));
  expect([claim.status, claim.body]).toEqual([200, { account_id: expect.any(String), app_slug: account.app_slug }]);

  const after = await account.send();
  for (const { body } of [await person("GET", "/events"), await account.api.get("/events")]) {
    expect(body.events.map(({ id }) => id)).toEqual([after, before]);
  }
  expect((await person("GET", "/session")).body.accounts).toEqual([
    { id: claim.body.account_id, name: "Shop", plan: expect.any(String), createdAt: expect.any(String) },
  ]);
  for (const method of ["GET", "POST"]) {
    const again = await person(method, claimPath(account));
    expect(again).toMatchObject({ status: 409, body: { error: "claim_used", fix: expect.stringMatching(/sign in/) } });
  }
});

test("a key gets a new claim link in place of the old one, until the account is claimed", async () => {
  const [account, person] = [await quickstart(url), anyone];
  const { status, body: renewed } = await account.api.post("/claim-link");
  expect([status, renewed]).toEqual([200, { claim_url: expect.stringContaining(`${url}/claim/`) }]);
  expect(await person("POST", claimPath(account))).toMatchObject({
    status: 404,
    body: { detail: expect.stringContaining("replaced") },
  });
  expect((await person("GET", claimPath(renewed))).body.expires_at).toBe(account.expires_at);
  expect((await person("POST", claimPath(renewed))).status).toBe(200);

  const used = { status: 409, body: { error: "claim_used" } };
  expect(await account.api.post("/claim-link")).toMatchObject(used);
  expect(await person("GET", claimPath(renewed))).toMatchObject(used);
});

test("revoke_keys revokes every key of that account and no other", async () => {
  const [account, other] = [await quickstart(url), await quickstart(url)];
  const second = apiClient(url, (await account.api.post("/api-keys")).body.api_key);
  const person = await newPerson();
  await person("POST", claimPath(account), { revoke_keys: true });
  const answers = [account.api.get("/apps"), second.get("/apps"), other.api.get("/apps"), person("GET", "/apps")];
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([401, 401, 200, 200]);
});

test("a refused claim leaves the link usable", async () => {
  const account = await quickstart(url);
  const person = anyone;
  expect((await apiClient(url).post(claimPath(account))).status).toBe(401);
  expect((await account.api.post(claimPath(account))).status).toBe(401);
  expect((await person("POST", claimPath(account), {}, { "sec-fetch-site": "cross-site" })).status).toBe(403);
  expect((await person("POST", claimPath(account), { revoke_keys: "yes" })).body.detail).toMatch(/^revoke_keys must/);
  expect((await person("POST", claimPath(account))).status).toBe(200);
});

test("a mistyped link says so, wherever the mistake is", async () => {
  const token = tokenOf(await quickstart(url));
  const changed = [...token].map((digit, at) => token.slice(0, at) + (digit === "0" ? 1 : 0) + token.slice(at + 1));
  for (const mistyped of [...changed, token.slice(0, -1), `${token}.`, "x", "%00", "%E9"]) {
    expect(await apiClient(url).get(`/claims/${mistyped}`)).toMatchObject({
      status: 404,
      body: { error: "not_found", detail: expect.stringMatching(/mistyped/), fix: expect.any(String) },
    });
  }
});

test("simultaneous claims have one winner", async () => {
  const people = await Promise.all([newPerson(), newPerson(), newPerson()]);
  const wins = [0, 0, 0];
  for (let round = 0; round < 5; round++) {
    const account = await quickstart(url);
    const answers = await Promise.all(people.map((person) => person("POST", claimPath(account))));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    wins[answers.findIndex(({ status }) => status === 200)]++;
  }
  const sessions = await Promise.all(people.map((person) => person("GET", "/session")));
  expect(sessions.map(({ body }) => body.accounts.length)).toEqual(wins);
});

test("X-AnyHook-Account chooses among a person's accounts, and only theirs", async () => {
  const [person, stranger] = [await newPerson(), anyone];
  expect((await person("GET", "/apps")).body).toMatchObject({
    error: "not_found",
    detail: expect.stringMatching(/not claimed/),
  });

  const claim = async (who, name) => (await who("POST", claimPath(await quickstart(url, { name })))).body.account_id;
  const ids = { one: await claim(person, "one"), two: await claim(person, "two") };
  const appsOf = (id) => person("GET", "/apps", undefined, { "x-anyhook-account": id });
  for (const [name, id] of Object.entries(ids)) expect((await appsOf(id)).body.apps).toMatchObject([{ name }]);
  for (const id of [await claim(stranger, "theirs"), "nonsense"]) expect((await appsOf(id)).status).toBe(404);

  const unnamed = await person("GET", "/apps");
  expect([unnamed.status, unnamed.body.detail]).toEqual([400, expect.stringContaining("X-AnyHook-Account")]);
});

test("a key outranks a cookie, and reaches only its own account", async () => {
  const person = anyone;
  const { account_id } = (await person("POST", claimPath(await quickstart(url)))).body;
  const authorization = `Bearer ${(await quickstart(url, { name: "keyed" })).api_key}`;
  const withHeaders = (headers) => person("GET", "/apps", undefined, headers);
  expect((await withHeaders({ authorization })).body.apps).toMatchObject([{ name: "keyed" }]);
  expect((await withHeaders({ authorization, "x-anyhook-account": account_id })).status).toBe(404);
  expect((await withHeaders({ authorization: "Bearer ahk_live_wrong" })).status).toBe(401);
});

describe.runIf(host)("once the time is up", () => {
  test("a link says that it expired, and the endpoint cannot be claimed", async ({ onTestFinished }) => {
    const relay = await startRelay(host, { ANYHOOK_QUICKSTART_TTL: "1s" });
    onTestFinished(relay.remove);
    const account = await quickstart(relay.url);
    const person = await newPerson(relay.url);
    await until("the account to expire", async () => (await account.api.get("/apps")).status === 401);
    for (const method of ["GET", "POST"]) {
      expect(await person(method, claimPath(account))).toMatchObject({
        status: 410,
        body: { error: "claim_expired", detail: expect.stringMatching(/expired/), fix: expect.any(String) },
      });
    }
    expect((await person("GET", "/session")).body.accounts).toEqual([]);

    // A relay that has no row for the account, as after a sweep, can still tell.
    expect((await apiClient(url).get(claimPath(account))).status).toBe(410);
  });
});

describe.runIf(host?.postgresUrl)("seen from the database", () => {
  let relay: Awaited<ReturnType<typeof startRelay>>;
  const sql = (text, params = undefined) => queryPostgres(relay.env.DATABASE_URL, text, params);
  const slugOf = (account) => account.inbound_url.split("/").at(-2);
  const rowOf = async (account) => (await sql("select * from tenants where slug = $1", [slugOf(account)]))[0];

  beforeAll(async () => {
    relay = await startRelay(host, { ANYHOOK_SWEEP_INTERVAL: "1s" });
  });
  afterAll(() => relay.remove());

  test("a claim ends the expiry, and an account that is later deleted leaves its owner", async () => {
    const [account, person] = [await quickstart(relay.url), await newPerson(relay.url)];
    const { account_id } = (await person("POST", claimPath(account))).body;
    expect((await rowOf(account)).expires_at).toBeNull();

    await sql("update tenants set expires_at = now() where id = $1", [account_id]);
    expect((await person("GET", "/session")).body).toMatchObject({ user: { id: expect.any(String) }, accounts: [] });
    expect((await person("GET", "/apps", undefined, { "x-anyhook-account": account_id })).status).toBe(404);
    await until("the sweep", async () => !(await rowOf(account)));
    expect(await sql("select from memberships where tenant_id = $1", [account_id])).toEqual([]);
  });

  test("a claim that is waiting while the sweep takes the account keeps nothing", async () => {
    const [account, person] = [await quickstart(relay.url), await newPerson(relay.url)];
    // Holds the account's row until the claim is queued behind it, then expires and prunes it.
    const sweep = sql(`do $$ begin
      perform from tenants where slug = '${slugOf(account)}' for update;
      while not exists (select from pg_locks where pg_backend_pid() = any(pg_blocking_pids(pid))) loop
        perform pg_sleep(0.01);
      end loop;
      update tenants set expires_at = clock_timestamp() where slug = '${slugOf(account)}';
      perform prune_tenants(100, null);
    end $$`);
    const holding = "select from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'";
    await until("the row to be held", async () => (await sql(holding)).length);

    expect((await person("POST", claimPath(account))).status).toBe(410);
    await sweep;
    expect((await person("GET", "/session")).body.accounts).toEqual([]);
  });

  test("the outage drill's app is not shown as the endpoint", async () => {
    const account = await quickstart(relay.url);
    await sql("update apps set built_in = 'drill' where tenant_id = $1", [(await rowOf(account)).id]);
    expect((await apiClient(relay.url).get(claimPath(account))).body.app_slug).toBeNull();
  });

  test("one person's accounts have a bound", async () => {
    const person = await newPerson(relay.url);
    await sql(
      `with added as (
         insert into tenants (id, slug, plan, claim_token_hash, created_at)
         select gen_random_uuid(), n, 'free', int4send(n), now() from generate_series(1, 99) n returning id)
       insert into memberships (tenant_id, user_id, claimed_at) select id, $1, now() from added`,
      [(await person("GET", "/session")).body.user.id],
    );
    expect((await person("POST", claimPath(await quickstart(relay.url)))).status).toBe(200);
    expect((await person("POST", claimPath(await quickstart(relay.url)))).body.error).toBe("plan_limit");
  });
});
