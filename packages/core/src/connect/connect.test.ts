import fc from "fast-check";
import { expect, test } from "vitest";
import { readSettings } from "../settings/settings.ts";
import { connectorNamed } from "./connectors/index.ts";
import { askedPauseMs, ProviderApi } from "./provider-api.ts";
import { whyUnreachable } from "./reachability.ts";

test.for([
  ["http://127.0.0.1:8787/in", "https://api.stripe.com", /own machine/],
  ["http://[::1]/in", "http://10.0.0.2", /own machine/],
  ["https://10.1.2.3/in", "https://api.stripe.com", /private network/],
  ["http://relay:8787/in", "https://api.stripe.com", /private network/],
  ["https://relay.internal/in", "https://api.stripe.com", /private network/],
  ["https://relay.internal/in", "https://git.internal", /^null/],
  ["http://localhost/in", "http://127.0.0.1:3000", /^null/],
  ["https://hooks.example.com/in", "https://api.stripe.com", /^null/],
])("whether %s can be reached from %s", ([inbound, api, expected]) => {
  expect(`${whyUnreachable(inbound, api)}`).toMatch(expected);
});

const pauseOf = (status, headers, said = "") => askedPauseMs({ status, header: (name) => headers[name] }, said, 1e6);

test("each way of saying slow down is understood, and any header gives a bounded pause", () => {
  expect(pauseOf(429, { "retry-after": "7" })).toBe(7000);
  expect(pauseOf(429, { "retry-after": new Date(1e6 + 5000).toUTCString() })).toBe(5000);
  expect(pauseOf(429, {})).toBe(60_000);
  expect(pauseOf(403, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1030" })).toBe(30_000);
  expect(pauseOf(403, {}, "You have exceeded a secondary rate limit")).toBe(60_000);
  expect(pauseOf(403, { "x-ratelimit-remaining": "4000" }, "Resource not accessible")).toBeNull();
  const header = fc.oneof(fc.string(), fc.double().map(String));
  const isBounded = (text) => {
    const pauseMs = pauseOf(429, { "retry-after": text });
    return Number.isInteger(pauseMs) && pauseMs >= 1000 && pauseMs <= 86_400_000;
  };
  fc.assert(fc.property(header, isBounded), { seed: 1 });
});

// `send` is a function here, so no socket is opened.
function apiAt(apiUrl, send) {
  const settings = readSettings({ ANYHOOK_PUBLIC_URL: "https://hooks.example.com" }, 1);
  const access = { connector: connectorNamed("stripe"), apiUrl, key: "sk_live_theKey" };
  return new ProviderApi({ send, settings: { ...settings, privateDestinations: false }, nowMs: () => 0 }, access);
}

test("the address guard judges every request", async () => {
  for (const apiUrl of ["https://127.0.0.1", "https://10.0.0.1", "http://provider.example"]) {
    const api = apiAt(apiUrl, () => expect.unreachable());
    await expect(api.call("GET", "/")).rejects.toMatchObject({ reason: "refused" });
  }
});

test("no refusal repeats the key, wherever the provider puts it", async () => {
  const leavesItOut = async (before, after) => {
    const body = [Buffer.from(JSON.stringify({ error: { message: `${before}sk_live_theKey${after}` } }))];
    const api = apiAt("https://provider.example", async () => ({ status: 401, header() {}, body }));
    const { message } = await api.call("GET", "/").catch((error) => error);
    expect(message).toMatch(/^Stripe answered 401/);
    expect(message).not.toMatch(/sk_live|\p{Cc}/u);
  };
  await fc.assert(fc.asyncProperty(fc.string({ unit: "binary", maxLength: 400 }), fc.string(), leavesItOut), {
    seed: 1,
  });
});
