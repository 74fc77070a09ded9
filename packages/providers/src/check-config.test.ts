import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { checkSourceConfig, credentialHeaders } from "./index.ts";

const check = (source, secrets = [], options = {}) => checkSourceConfig({ source, secrets, options });
const pemFor = (namedCurve) =>
  generateKeyPairSync("ec", { namedCurve }).publicKey.export({ type: "spki", format: "pem" });

test("a source may be left out, but not with secrets or options", () => {
  expect(check(null)).toBeNull();
  expect(check(null, ["a"])).toMatchObject({ field: "source" });
  expect(check(null, [], { header: "a" })).toMatchObject({ field: "source" });
});

test.each([
  ["strpe", "stripe"],
  ["lemon-squeezy", "lemonsqueezy"],
  ["sns", "aws-sns"],
  ["whatsapp", "meta"],
  ["microsoft graph", "microsoft-graph"],
])("suggests for %s the source %s", (typed, suggested) => {
  expect(check(typed)).toEqual({ field: "source", problem: expect.stringContaining(`did you mean "${suggested}"`) });
});

test.each(["generic", "constructor", "acme-incorporated", ""])(
  "points from %j to the configurable sources",
  (typed) => {
    expect(check(typed).problem).toContain('"hmac"');
  },
);

test.each([
  ["stripe", "sk_not_a_signing_secret"],
  ["paddle", "ntfset_an_id"],
  ["svix", "whsec_not base64!"],
  ["svix", "whsec_"],
  ["svix", "whsec_A"],
  ["svix", "whpk_c2hvcnQ="],
  ["svix", "whsk_c2hvcnQ="],
  ["discord", "abcd"],
  ["sendgrid", "SG.an-api-key"],
  ["sendgrid", "c2hvcnQ="],
  ["adyen", "abc"],
  ["telegram", "123:bot-token"],
  ["twitch", "tiny"],
  ["aws-sns", "orders"],
  ["paypal", "A".repeat(80)],
  ["paystack", "pk_public"],
  ["basic", "nocolon"],
  ["token", "two\nlines"],
  ["github", "x".repeat(5000)],
])("refuses a secret that %s cannot have, without repeating it (%#)", (source, secret) => {
  const { field, problem } = check(source, [secret]);
  expect(field).toBe("provider_secrets[0]");
  if (secret !== "whsec_") expect(problem).not.toContain(secret);
});

test("names which secret is wrong, and bounds their number", () => {
  expect(check("github", ["a", ""]).field).toBe("provider_secrets[1]");
  expect(check("github", Array(11).fill("a")).field).toBe("provider_secrets");
});

test("takes SendGrid's key as PEM too, on the right curve only", () => {
  expect(check("sendgrid", [pemFor("P-256")])).toBeNull();
  expect(check("sendgrid", [pemFor("P-384")]).field).toBe("provider_secrets[0]");
});

test.each([
  ["github", { tolerance_s: 5 }, "tolerance_s"],
  ["github", { toString: 5 }, "toString"],
  ["stripe", { tolerance_s: "300" }, "tolerance_s"],
  ["stripe", { tolerance_s: 0 }, "tolerance_s"],
  ["meta", { verify_token: 7 }, "verify_token"],
  ["hubspot", { allow_legacy_signatures: "yes" }, "allow_legacy_signatures"],
  ["token", { header: "Cookie" }, "header"],
  ["hmac", {}, "header"],
  ["hmac", { header: "x sig" }, "header"],
  ["hmac", { header: "x", algorithm: "md5" }, "algorithm"],
  ["hmac", { header: "x", signed_text: "{url}" }, "signed_text"],
  ["hmac", { header: "x", signed_text: "{time}.{body}" }, "signed_text"],
  ["hmac", { header: "x", signed_text: "{body}", timestamp_header: "t" }, "signed_text"],
  ["hmac", { header: "x", signed_text: "{timestamp}{body}" }, "timestamp_header"],
  ["hmac", { header: "x", tolerance_s: 60 }, "timestamp_header"],
])("refuses for %s the options %j", (source, options, name) => {
  expect(check(source, [], options).field).toBe(`provider_options.${name}`);
});

test("checks a secret against the configured encoding", () => {
  expect(check("hmac", ["xyz"], { header: "x", secret_encoding: "hex" }).field).toBe("provider_secrets[0]");
});

test("credential headers are every provider's, and the app's own", () => {
  expect(credentialHeaders({ source: "token", secrets: [], options: { header: "X-Acme" } }).sort()).toEqual([
    "authorization",
    "proxy-authorization",
    "x-acme",
    "x-api-key",
    "x-buildkite-token",
    "x-callback-token",
    "x-gitlab-token",
    "x-hook-secret",
    "x-telegram-bot-api-secret-token",
    "x-webhook-secret",
  ]);
});
