import { apiClient } from "@anyhook/testkit";
import { expect } from "vitest";
import { answer, expectError, expectSignedWith, newAccount, newRoute, relay, test } from "./helpers.ts";

const WEEK_MS = 7 * 24 * 3600_000;

test("one call gives a URL that relays a signed event", async () => {
  const route = await newRoute({ name: "Shop" });
  const received = await route.forward({ body: "hello" });
  expect(received.body.toString()).toBe("hello");
  expectSignedWith(received, route.signing_secret);
  expect(await route.app()).toMatchObject({ name: "Shop", slug: route.app_slug, inboundUrl: route.inbound_url });
});

test("an empty request gives a key, a claim link and a week to use them", async () => {
  const before = Date.now();
  const account = answer(await apiClient(relay.url).post("/quickstart"), 201);
  expect(account.api_key).toMatch(/^ahk_live_\S+$/);
  expect(account.signing_secret).toBeNull();
  expect(account.claim_url.replace(/[^/]+$/, "")).toBe(`${relay.url}/claim/`);
  expect(account.inbound_url.replace(/\/in\/[^/]+\//, "/in/account/")).toBe(
    `${relay.url}/in/account/${account.app_slug}`,
  );
  const createdAt = Date.parse(account.expires_at) - WEEK_MS;
  expect(createdAt).toBeGreaterThan(before - 1000);
  expect(createdAt).toBeLessThan(Date.now() + 1000);
});

test("account slugs differ, and are long enough for 80 random bits", async () => {
  const accounts = await Promise.all(Array.from({ length: 8 }, () => newAccount()));
  const slugs = accounts.map(({ inbound_url }) => inbound_url.split("/").at(-2));
  expect(new Set(slugs).size).toBe(8);
  for (const slug of slugs) expect(slug.length * Math.log2(36)).toBeGreaterThanOrEqual(80);
});

test("an account made with the admin token never expires", async () => {
  expect((await newAccount({ scale: true })).expires_at).toBeNull();
});

test.for([
  [{ destination_url: "not a url" }, "destination_url"],
  [{ destinationUrl: "x" }, "destinationUrl"],
  [{ source: "strype" }, "source"],
  [{ provider_secrets: ["whsec_abc"] }, "source"],
])("refuses %j", async ([fields, cause]) => {
  expectError(await apiClient(relay.url).post("/quickstart", fields), 400, cause);
});
