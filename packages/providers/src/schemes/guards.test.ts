// What each scheme must refuse, though the signature in it is genuine.
import { generateKeyPairSync, sign } from "node:crypto";
import { describe, expect, test } from "vitest";
import { checkSourceConfig, resign } from "../index.ts";
import { certify, INTERMEDIATE, intermediate, RECEIPT_SIGNER, root, signedPayload } from "../samples/app-store.ts";
import { INBOUND_URL, judge, NOW_MS, textOf, withBody, withHeaders } from "../samples/harness.ts";
import { newSample } from "../samples/index.ts";
import { signedToken, TOKEN_LIFE_SECONDS, unsignedToken } from "../samples/jwt.ts";
import { FORM, mac, request, withQuery } from "../samples/sample.ts";

const VERIFIED = { kind: "event", signatureValid: true };
const refusedFor = (text) => ({ kind: "rejected", reason: expect.stringContaining(text) });

describe.each([
  [
    "x",
    (crc_token) => request("GET", withQuery(INBOUND_URL, { crc_token })),
    "response_token",
    "x-twitter-webhooks-signature",
  ],
  [
    "linkedin",
    (challengeCode) => request("GET", withQuery(INBOUND_URL, { challengeCode })),
    "challengeResponse",
    "x-li-signature",
  ],
  [
    "smartcar",
    (challenge) => request("POST", INBOUND_URL, {}, JSON.stringify({ eventType: "VERIFY", data: { challenge } })),
    "challenge",
    "sc-signature",
  ],
])("the handshake of %s", (source, ask, field, header) => {
  const { config } = newSample(source);
  const signatureOf = async (text) => JSON.parse((await judge(ask(text), config)).reply?.body ?? "{}")[field];

  test.each(['{"a":1}', "[1]", "a=1", "<a/>", "hmacsha256={}", "a\n", "a".repeat(513)])(
    "signs nothing but a token (%#)",
    async (text) => {
      expect(await signatureOf(text)).toBeUndefined();
    },
  );

  test.each(["123", "true", "a-b_c", "hmacsha256"])("signs %s, which then cannot pass as an event", async (text) => {
    const signature = await signatureOf(text);
    expect(signature).toEqual(expect.any(String));
    expect(await judge(request("POST", INBOUND_URL, { [header]: signature }, text), config)).toMatchObject({
      kind: "rejected",
    });
  });

  test("gives no signature for an empty body", async () => {
    for (const text of ["", "hmacsha256="]) {
      const event = request("POST", INBOUND_URL, { [header]: (await signatureOf(text)) ?? "none" });
      expect(await judge(event, config)).toMatchObject({ kind: "rejected" });
    }
  });
});

describe("a JWT", () => {
  test.each(["livekit", "messagebird", "qstash"])("of %s lasts as long as it says, and the window", async (source) => {
    const { config, event } = newSample(source);
    const at = (seconds, options = {}) =>
      judge(event(INBOUND_URL, NOW_MS), { ...config, options }, { nowMs: NOW_MS + seconds * 1000 });
    expect(await at(TOKEN_LIFE_SECONDS + 299)).toMatchObject(VERIFIED);
    expect(await at(TOKEN_LIFE_SECONDS + 301)).toMatchObject(refusedFor("stale"));
    expect(await at(3600, { tolerance_s: 3600 })).toMatchObject(VERIFIED);
    expect(await at(-301)).toMatchObject(refusedFor("future"));
  });

  test.each(["", "{}"])("that LiveKit gave a user is no event (%#)", async (body) => {
    const { config } = newSample("livekit");
    const authorization = signedToken(config.secrets[0], { video: { roomJoin: true } });
    expect(await judge(request("POST", INBOUND_URL, { authorization }, body), config)).toMatchObject(
      refusedFor("sha256"),
    );
  });

  const genuine = newSample("fusionauth").event(INBOUND_URL, NOW_MS);
  const claims = JSON.parse(Buffer.from(genuine.headers.get("x-fusionauth-signature-jwt").split(".")[1], "base64url"));
  const judgeToken = (token, secret) =>
    judge(withHeaders(genuine, { "x-fusionauth-signature-jwt": token }), {
      source: "fusionauth",
      secrets: [secret],
      options: {},
    });

  test("may be signed with a private key, whose public half is then no HMAC key", async () => {
    const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
    const pem = publicKey.export({ type: "spki", format: "pem" });
    const token = unsignedToken({ alg: "ES256" }, claims);
    const signature = sign("sha256", Buffer.from(token), { key: privateKey, dsaEncoding: "ieee-p1363" });
    expect(await judgeToken(`${token}.${signature.toString("base64url")}`, pem)).toMatchObject(VERIFIED);
    expect(await judgeToken(signedToken(pem, claims), pem)).toMatchObject({ kind: "rejected" });
  });

  test("must be signed, and by its issuer", async () => {
    expect(await judgeToken(`${unsignedToken({ alg: "none" }, claims)}.`, "a")).toMatchObject({ kind: "rejected" });
    const { config, event } = newSample("netlify");
    const stranger = withHeaders(event(INBOUND_URL, NOW_MS), {
      "x-webhook-signature": signedToken(config.secrets[0], { iss: "a" }),
    });
    expect(await judge(stranger, config)).toMatchObject(refusedFor("iss is wrong"));
  });
});

describe("the App Store's chain", () => {
  const { config, event } = newSample("app-store-server");
  const notification = { data: { bundleId: config.secrets[0] } };
  const signer = (issuer) => certify("Signer", { issuer, mark: RECEIPT_SIGNER });
  const under = (middle, top = root) => [signer(middle), middle, top];
  const otherRoot = certify("Sample Root", { isAuthority: true });
  const otherMiddle = certify("Sample Intermediate", { issuer: otherRoot, isAuthority: true, mark: INTERMEDIATE });
  const judgeChain = (chain) =>
    judge(
      request("POST", INBOUND_URL, {}, JSON.stringify({ signedPayload: signedPayload(notification, chain) })),
      config,
    );

  test("passes when whole", async () => expect(await judgeChain(under(intermediate))).toMatchObject(VERIFIED));

  test.each([
    ["another root", under(otherMiddle, otherRoot)],
    ["an intermediate that the root did not sign", under(otherMiddle)],
    ["a signer that the intermediate did not sign", [signer(otherMiddle), intermediate, root]],
    ["a developer's certificate", [certify("Developer", { issuer: intermediate }), intermediate, root]],
    ["an unmarked intermediate", under(certify("Other", { issuer: root, isAuthority: true }))],
    ["an intermediate that is no authority", under(certify("Other", { issuer: root, mark: INTERMEDIATE }))],
  ])("fails with %s", async (_, chain) => expect(await judgeChain(chain)).toMatchObject(refusedFor("certificates")));

  test("fails once expired, and under Apple's own root", async () => {
    const genuine = event(INBOUND_URL, NOW_MS);
    expect(await judge(genuine, config, { nowMs: Date.UTC(2050, 0) })).toMatchObject(refusedFor("certificates"));
    expect(await judge(genuine, { ...config, options: {} })).toMatchObject(refusedFor("certificates"));
  });
});

test.each([
  ["braintree", (body) => `${body}&bt_payload=PGEvPg==`],
  ["app-store-server", (body) => body.replace("{", '{"signedPayload":"a",')],
])("%s takes no field beside the signed one", async (source, add) => {
  const { config, event } = newSample(source);
  const genuine = event(INBOUND_URL, NOW_MS);
  expect(await judge(withBody(genuine, add(textOf(genuine))), config)).toMatchObject({ kind: "rejected" });
});

test.each(["gitea", "forgejo"])("%s signs a form's or a query's one payload", async (source) => {
  const { config } = newSample(source);
  const headers = { ...FORM, [`x-${source}-signature`]: mac(config.secrets[0], '{"a":"é +"}') };
  const form = `${new URLSearchParams({ payload: '{"a":"é +"}' })}`;
  const kindOf = async (method, query, body) =>
    (await judge(request(method, `${INBOUND_URL}&${query}`, headers, body), config)).kind;
  expect([await kindOf("POST", "", form), await kindOf("GET", form)]).toEqual(["event", "event"]);
  expect([
    await kindOf("POST", "", `${form}&payload=1`),
    await kindOf("GET", `${form}&payload=1`),
    await kindOf("GET", form, "1"),
  ]).toEqual(Array(3).fill("rejected"));
});

test.each([
  [
    "docusign",
    "x-docusign-signature-1",
    (own) => ({ "x-docusign-signature-1": "b3RoZXI=", "x-docusign-signature-3": own }),
  ],
  ["mailersend", "signature", (own) => ({ signature: undefined, "x-mailersend-signature": own })],
  ["mollie", "x-mollie-signature", (own) => ({ "x-mollie-signature": `sha256=00, ${own}` })],
  ["pagerduty", "x-pagerduty-signature", (own) => ({ "x-pagerduty-signature": `v1=00,${own}` })],
  ["persona", "persona-signature", (own) => ({ "persona-signature": `${own.split(",")[0]},v1=00 ${own}` })],
  ["recurly", "recurly-signature", (own) => ({ "recurly-signature": own.replace(",", ",00,") })],
])("%s's signature is found wherever it may be", async (source, header, moved) => {
  const { config, event } = newSample(source);
  const genuine = event(INBOUND_URL, NOW_MS);
  expect(await judge(withHeaders(genuine, moved(genuine.headers.get(header))), config)).toMatchObject(VERIFIED);
});

test("Grafana signs a time once its header is named", async () => {
  const config = { source: "grafana", secrets: ["a"], options: { timestamp_header: "X-Time" } };
  const seconds = `${NOW_MS / 1000}`;
  const event = request(
    "POST",
    INBOUND_URL,
    { "x-time": seconds, "x-grafana-alerting-signature": mac("a", `${seconds}:{}`) },
    "{}",
  );
  expect(checkSourceConfig(config)).toBeNull();
  expect(await judge(event, config)).toMatchObject(VERIFIED);
  expect(await judge(event, config, { nowMs: NOW_MS + 301_000 })).toMatchObject(refusedFor("stale"));
});

test.each([
  ["customer-io", "x-cio-timestamp", 1000],
  ["webflow", "x-webflow-timestamp", 1],
])("%s is re-signed in the unit that it sent", (source, header, unitMs) => {
  const { config, event } = newSample(source);
  expect(resign(event(INBOUND_URL, NOW_MS - 5000), config, NOW_MS)[header]).toBe(`${NOW_MS / unitMs}`);
});
