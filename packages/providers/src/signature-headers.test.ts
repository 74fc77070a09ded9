import { expect, test } from "vitest";
import { resign, withoutSignature } from "./index.ts";
import { Message } from "./message.ts";
import { providerNamed, schemeOf } from "./registry.ts";
import { INBOUND_URL, NOW_MS } from "./samples/harness.ts";
import { samples } from "./samples/index.ts";

test("no source's signature is left or made again, and a static credential stays", () => {
  for (const { config, event } of samples) {
    const sent = event(INBOUND_URL, NOW_MS);
    const left = { ...sent, headers: new Map(withoutSignature(sent.headers, config)) };
    const scheme = schemeOf(providerNamed(config.source), config.options);
    expect(left.headers.has("content-type"), config.source).toBe(true);
    expect(resign(left, config, NOW_MS), config.source).toEqual({});
    if (!scheme.inBody) expect(scheme.isSigned(new Message(left)), config.source).toBe(false);
    expect(left.headers.get(scheme.credentialHeader), config.source).toBe(sent.headers.get(scheme.credentialHeader));
  }
});

test("an older signature and a digest go too, also from an unknown sender", () => {
  const headers = ["x-hub-signature", "x-shop-hmac-sha256", "content-digest", "x-tenant"].map((name) => [name, "1"]);
  expect(withoutSignature(headers, { source: null, options: {} })).toEqual([["x-tenant", "1"]]);
});
