import { newSample } from "@anyhook/providers/samples";
import { ADMIN_TOKEN, apiClient, quickstart, startRelay, until } from "@anyhook/testkit";
import { afterAll, beforeAll, describe, expect, inject } from "vitest";
import { acknowledged, answer, expectError, newReceiver, request, sourceFields, test } from "./helpers.ts";

// These names are only ever sent as a Host header; every connection is to the loopback address.
const PUBLIC_URL = "https://relay.example.test";
const INGEST_URL = "https://in.example.test";
const OPEN = { ANYHOOK_PUBLIC_URL: PUBLIC_URL, ANYHOOK_SIGNUP: "open", ANYHOOK_QUICKSTART_PER_HOUR: "2" };
const TTL_MS = 3000;

const host = inject("host");

/** A relay for the enclosing block, whose `url` is set once it has started. */
function relayWith(settings) {
  const relay = {};
  beforeAll(async () => void Object.assign(relay, await startRelay(host, await settings())));
  afterAll(() => relay.remove?.());
  return relay;
}

/** Sends to a public URL as a proxy in front of the relay would. */
function through(relay, publicUrl, { headers = {}, ...options } = {}) {
  const { host, pathname } = new URL(publicUrl);
  return request(relay.url + pathname, { ...options, headers: { host, ...headers } });
}

const signUp = (relay, forwardedFor) =>
  through(relay, `${PUBLIC_URL}/api/v1/quickstart`, { headers: { "x-forwarded-for": forwardedFor } });

describe.skipIf(!host).concurrent("a public relay with an ingest host of its own", () => {
  const relay = relayWith(() => ({
    ANYHOOK_PUBLIC_URL: PUBLIC_URL,
    ANYHOOK_INGEST_URL: INGEST_URL,
    // Closed by default on Node only.
    ANYHOOK_SIGNUP: host.program === "node" ? undefined : "closed",
  }));
  const adminAccount = (fields = {}) => quickstart(relay.url, fields, ADMIN_TOKEN);

  test("closed sign-up takes the admin token and nothing else", async () => {
    const { api_key, expires_at } = await adminAccount();
    expect(expires_at).toBeNull();
    for (const token of [undefined, "not-the-admin-token", api_key]) {
      const refusal = await apiClient(relay.url, token).post("/quickstart");
      expect(refusal.status).toBeOneOf([401, 403]);
      expectError(refusal, refusal.status, /admin.token/i);
    }
  });

  test("the API answers through a proxy, and takes its links from the settings", async () => {
    const headers = { authorization: `Bearer ${ADMIN_TOKEN}`, "x-forwarded-host": "other.example.test" };
    const account = answer(await through(relay, `${PUBLIC_URL}/api/v1/quickstart`, { headers }), 201);
    expect(account.inbound_url).toMatch(/^https:\/\/in\.example\.test\/[^/]+\/[^/]+$/);
    const { servers } = answer(await through(relay, `${PUBLIC_URL}/openapi.json`, { method: "GET" }));
    expect(servers).toEqual([{ url: PUBLIC_URL }]);
  });

  test("the ingest host takes events at its root, and checks a signed URL as configured", async () => {
    const sample = newSample("twilio");
    const account = await adminAccount(sourceFields(sample));
    const url = `${account.inbound_url}/status`;
    const { headers, body } = sample.event(url, Date.now());
    const id = acknowledged(await through(relay, url, { headers: Object.fromEntries(headers), body }));
    const { event } = answer(await account.api.get(`/events/${id}`));
    expect(event).toMatchObject({ path: "/status", signatureValid: true });
  });

  test("a destination on the ingest host is refused", async () => {
    const { api, app_slug, inbound_url } = await adminAccount();
    expectError(await api.post(`/apps/${app_slug}/destinations`, { url: inbound_url }), 400, "url");
  });

  test.for(["127.0.0.1", "localhost", "LOCALHOST.", "127.1", "2130706433", "0x7f.0.0.1", "[::ffff:127.0.0.1]"])(
    "a destination at %s is refused when saved",
    async (address) => {
      const { port } = await newReceiver();
      const { api, app_slug } = await adminAccount();
      for (const scheme of ["http", "https"]) {
        const url = `${scheme}://${address}:${port}/hooks`;
        expectError(await api.post(`/apps/${app_slug}/destinations`, { url }), 400, "url");
        const refusal = await apiClient(relay.url, ADMIN_TOKEN).post("/quickstart", { destination_url: url });
        expectError(refusal, 400, "destination_url");
      }
      expect(answer(await api.get(`/apps/${app_slug}`)).app.destinations).toEqual([]);
    },
  );
});

describe.skipIf(!host).concurrent("an open relay with a list of private destinations", () => {
  let listed = null;
  const relay = relayWith(async () => {
    listed = await newReceiver();
    return { ...OPEN, ANYHOOK_ALLOW_PRIVATE_DESTINATIONS: `127.0.0.1:${listed.port}`, ANYHOOK_API_PER_S: "1" };
  });

  test("limits an account's API calls after a burst, but not its ingest or another account", async () => {
    const [busy, quiet] = await Promise.all([1, 2].map(() => quickstart(relay.url, {}, ADMIN_TOKEN)));
    for (let call = 0; call < 10; call++) answer(await busy.api.get("/usage"));
    const refusal = await until("a refusal", async () => {
      const responses = await Promise.all([1, 2, 3].map(() => busy.api.get("/usage")));
      return responses.find(({ status }) => status !== 200);
    });
    expectError(refusal, 429, /1 API calls a second/);
    expect(refusal.headers.get("retry-after")).toBe("1");
    acknowledged(await through(relay, busy.inbound_url));
    answer(await quiet.api.get("/usage"));
    await until("the limit to lift", async () => (await busy.api.get("/usage")).status === 200);
  });

  test("delivers to the listed host and port, and refuses another port", async () => {
    const account = await quickstart(relay.url, { destination_url: listed.url }, ADMIN_TOKEN);
    acknowledged(await through(relay, account.inbound_url, { body: "allowed" }));
    expect((await listed.received(1))[0].body.toString()).toBe("allowed");
    const { url } = await newReceiver();
    expectError(await account.api.post(`/apps/${account.app_slug}/destinations`, { url }), 400, "url");
  });

  test("limits quickstarts by the connection's address, whatever X-Forwarded-For claims", async () => {
    const account = answer(await signUp(relay, "192.0.2.1"), 201);
    answer(await signUp(relay, "192.0.2.2"), 201);
    expectError(await signUp(relay, "192.0.2.3"), 429);

    expect(account.inbound_url.startsWith(`${PUBLIC_URL}/in/`)).toBe(true);
    expect(account.claim_url.startsWith(`${PUBLIC_URL}/claim/`)).toBe(true);
    // Strangers get the free plan, which keeps events for 7 days.
    const longer = await apiClient(relay.url, account.api_key).patch(`/apps/${account.app_slug}`, {
      retention_days: 8,
    });
    expect(longer.body.detail).toMatch(/free|7/);
  });
});

describe.skipIf(!host).concurrent("an open relay behind a trusted proxy, with short-lived accounts", () => {
  const relay = relayWith(() => ({
    ...OPEN,
    ANYHOOK_TRUSTED_PROXIES: "127.0.0.1",
    ANYHOOK_QUICKSTART_TTL: `${TTL_MS / 1000}s`,
    // Expiry must not wait for a sweep.
    ANYHOOK_SWEEP_INTERVAL: "1h",
  }));

  test("limits quickstarts by the address that the proxy added", async () => {
    answer(await signUp(relay, "192.0.2.1"), 201);
    answer(await signUp(relay, "192.0.2.1"), 201);
    expectError(await signUp(relay, "192.0.2.1"), 429);
    expectError(await signUp(relay, "192.0.2.9, 192.0.2.1"), 429);
    answer(await signUp(relay, "192.0.2.2"), 201);
  });

  test("holds allowed_addresses to the address that the proxy added", async () => {
    const { api, app_slug, inbound_url } = await quickstart(relay.url, {}, ADMIN_TOKEN);
    answer(await api.patch(`/apps/${app_slug}`, { allowed_addresses: ["192.0.2.0/24", "2001:db8::1"] }));
    const from = async (hops) => (await through(relay, inbound_url, { headers: { "x-forwarded-for": hops } })).status;
    const senders = ["192.0.2.7", "2001:db8::1", "2001:db8::2", "192.0.2.7, 198.51.100.1"];
    expect(await Promise.all(senders.map(from))).toEqual([200, 200, 401, 401]);
  });

  test("from the moment an unclaimed account expires, its URL is 404 and its key 401", async () => {
    const lasting = await quickstart(relay.url, {}, ADMIN_TOKEN);
    const before = Date.now();
    const account = answer(await signUp(relay, "192.0.2.100"), 201);
    const expiresAt = Date.parse(account.expires_at);
    expect(expiresAt).toBeGreaterThan(before + TTL_MS - 1000);
    expect(expiresAt).toBeLessThan(Date.now() + TTL_MS + 1000);

    // In use to the last, so that anything cached about the account is fresh when it expires.
    const api = apiClient(relay.url, account.api_key);
    await until("the account to expire", async () => {
      const responses = [await through(relay, account.inbound_url), await api.get("/apps")];
      if (Date.now() >= expiresAt) return true;
      expect(responses.map(({ status }) => status)).toEqual([200, 200]);
    });
    expectError(await through(relay, account.inbound_url), 404);
    expectError(await api.get("/apps"), 401);
    acknowledged(await through(relay, lasting.inbound_url));
  });
});
