import { expect } from "vitest";
import { acknowledged, answer, expectError, newAccount, relay, request, test } from "./helpers.ts";

const { port, origin } = new URL(relay.url);

test.for([
  { host: "tunnel.example.test" },
  { host: `localhost.example.test:${port}` },
  { forwarded: "for=192.0.2.1" },
  { "x-forwarded-for": "192.0.2.1" },
  { "x-forwarded-host": "tunnel.example.test" },
  { "x-real-ip": "192.0.2.1" },
  { origin: "https://page.example.test" },
  { origin: "null" },
])("with %j the API and dashboard are 403, and ingest still answers", async (headers) => {
  const account = await newAccount();
  const authorization = `Bearer ${account.api_key}`;
  const get = (path) => request(relay.url + path, { method: "GET", headers: { ...headers, authorization } });
  expectError(await request(`${relay.url}/api/v1/quickstart`, { headers }), 403, "ANYHOOK_PUBLIC_URL");
  expectError(await get("/api/v1/apps"), 403, "ANYHOOK_PUBLIC_URL");
  expect(await get("/dashboard")).toMatchObject({ status: 403, text: expect.stringContaining("ANYHOOK_PUBLIC_URL") });
  acknowledged(await account.ingest({ headers }));
});

test.for([
  ["localhost", { host: `localhost:${port}` }],
  ["the IPv6 loopback address", { host: `[::1]:${port}` }],
  ["the relay's own origin", { origin }],
])("the API answers %s", async ([, headers]) => {
  answer(await request(`${relay.url}/api/v1/quickstart`, { headers }), 201);
});
