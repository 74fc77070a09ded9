import { createHash, generateKeyPairSync, sign } from "node:crypto";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { checkSourceConfig, resign } from "../index.ts";
import { INBOUND_URL, judge, NOW_MS, textOf, withBody, withHeaders } from "../samples/harness.ts";
import { newSample } from "../samples/index.ts";
import { FORM, mac, request, withQuery } from "../samples/sample.ts";

const SECONDS = String(NOW_MS / 1000);
const VERIFIED = { signatureValid: true };
const REJECTED = { kind: "rejected" };

function setUp(source) {
  const sample = newSample(source);
  return { config: sample.config, secret: sample.config.secrets[0], event: sample.event(INBOUND_URL, NOW_MS) };
}
const post = (body, headers = {}) => withBody(request("POST", INBOUND_URL, headers), body);
const unchecked = (source, body, headers) => judge(post(body, headers), { source, secrets: [], options: {} });
const idOf = async (source, body, headers) => (await unchecked(source, body, headers)).identity?.id ?? null;

test.each([
  [
    "github",
    `payload=${encodeURIComponent('{"action":"closed"}')}`,
    { ...FORM, "x-github-event": "issues" },
    "issues.closed",
  ],
  ["github", "{}", { "x-github-event": "ping" }, "ping"],
  ["github", "{}", { "x-github-event": "a".repeat(201) }, null],
  ["slack", "command=%2Fdeploy&text=", FORM, "/deploy"],
  ["slack", `payload=${encodeURIComponent('{"type":"block_actions"}')}`, FORM, "block_actions"],
  [
    "twitch",
    '{"subscription":{"type":"channel.follow"}}',
    { "twitch-eventsub-message-type": "revocation" },
    "revocation",
  ],
])("%s names its event (%#)", async (source, body, headers, eventType) => {
  expect(await unchecked(source, body, headers)).toMatchObject({ eventType });
});

describe("batches", () => {
  test("are duplicates only as a whole", async () => {
    const batch = (...ids) =>
      idOf(
        "sendgrid",
        ids.map((id) => ({ sg_event_id: id })),
      );
    expect(new Set([await batch("a"), await batch("a", "b"), await batch("a", "c"), await batch("ab")]).size).toBe(4);
    expect([await batch("a", undefined), await batch()]).toEqual([null, null]);
  });

  test("from HubSpot differ by any digit, but not by attempt", async () => {
    const id = (objectId, attempt) =>
      idOf("hubspot", `[{"eventId":1,"objectId":${objectId},"attemptNumber":${attempt}}]`);
    expect(await id("1234567890123456789", 3)).toBe(await id("1234567890123456789", 0));
    expect(await id("1234567890123456788", 0)).not.toBe(await id("1234567890123456789", 0));
  });

  test("from WhatsApp differ by status, and other Meta changes have no id", async () => {
    const id = (...values) => idOf("meta", { entry: [{ changes: values.map((value) => ({ value })) }] });
    const status = (name) => ({ statuses: [{ id: "m", status: name }] });
    expect(await id(status("sent"))).not.toBe(await id(status("read")));
    expect(await id(status("sent"), { item: "post" })).toBeNull();
    const messenger = { messaging: [{ message: { text: "hi" } }] };
    expect(await idOf("meta", { entry: [{ changes: [{ value: status("sent") }] }, messenger] })).toBeNull();
  });

  test.each([
    ["adyen", "notificationItems"],
    ["microsoft-graph", "value"],
  ])("from %s pass only if every item does", async (source, key) => {
    const { config, event } = setUp(source);
    const [[ours], [theirs]] = [event, setUp(source).event].map((each) => JSON.parse(textOf(each))[key]);
    expect(await judge(post({ [key]: [ours, ours] }), config)).toMatchObject(VERIFIED);
    for (const items of [[ours, theirs], [theirs, ours], [ours, {}], []]) {
      expect(await judge(post({ [key]: items }), config)).toMatchObject(REJECTED);
    }
  });
});

describe("Standard Webhooks", () => {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const raw = publicKey.export({ type: "spki", format: "der" }).subarray(-32);
  const asymmetric = { source: "svix", secrets: [`whpk_${raw.toString("base64")}`], options: {} };
  const signed = (signature) => post("{}", { "svix-id": "m", "svix-timestamp": SECONDS, "svix-signature": signature });

  test("verifies v1a within the window, and never uses the public key for an HMAC", async () => {
    const v1a = signed(`v1,AAAA v1a,${sign(null, Buffer.from(`m.${SECONDS}.{}`), privateKey).toString("base64")}`);
    expect(await judge(v1a, asymmetric)).toMatchObject({ ...VERIFIED, identity: { id: "m", signed: true } });
    expect((await judge(v1a, asymmetric, { nowMs: NOW_MS + 301_000 })).reason).toContain("stale");
    for (const key of [raw, asymmetric.secrets[0], Buffer.from(asymmetric.secrets[0], "base64")]) {
      expect(await judge(signed(`v1,${mac(key, `m.${SECONDS}.{}`, "base64")}`), asymmetric)).toMatchObject(REJECTED);
    }
  });

  test("neither trusts nor signs an id under the other prefix", async () => {
    const { config, event } = setUp("svix");
    const added = withHeaders(event, {
      "webhook-id": "other",
      "webhook-timestamp": SECONDS,
      "webhook-signature": "v1,AAAA",
    });
    expect((await judge(added, config)).identity).toEqual({ id: "sample-0001", signed: true });
    expect(Object.keys(resign(added, config, NOW_MS)).sort()).toEqual(["svix-signature", "svix-timestamp"]);
    const both = resign(withHeaders(added, { "webhook-id": "sample-0001" }), config, NOW_MS);
    expect(both["webhook-signature"]).toBe(event.headers.get("svix-signature"));
  });
});

test("GitLab's plain token passes, vouches for no id, and spoils no signature", async () => {
  const config = { source: "gitlab", secrets: ["plaintoken"], options: {} };
  const event = withHeaders(setUp("gitlab").event, { "x-gitlab-token": "plaintoken" });
  expect(await judge(event, config)).toMatchObject({ ...VERIFIED, identity: { signed: false } });
  expect(await judge(withHeaders(event, { "x-gitlab-token": "plain" }), config)).toMatchObject(REJECTED);
  expect(resign(event, config, NOW_MS)).toEqual({});
});

test("Shopify's newer headers pass, and its event id counts only with the topic", async () => {
  const { config, secret } = setUp("shopify");
  const event = post("{}", { "shopify-hmac-sha256": mac(secret, "{}", "base64"), "shopify-topic": "Product" });
  expect(await judge(event, config)).toMatchObject({ ...VERIFIED, eventType: "Product" });
  expect(await idOf("shopify", "{}", { "x-shopify-event-id": "e", "x-shopify-topic": "orders/paid" })).toBe(
    "e.orders/paid",
  );
});

test("Twilio's signature of a bare URL carries no body", async () => {
  const { config, secret } = setUp("twilio");
  const signature = { "x-twilio-signature": mac(secret, INBOUND_URL, "base64", "sha1") };
  expect(await judge(post("", signature), config)).toMatchObject(VERIFIED);
  expect(await judge(post('{"a":1}', signature), config)).toMatchObject(REJECTED);
  const unreadable = request(
    "POST",
    INBOUND_URL,
    { ...signature, ...FORM, "content-encoding": "gzip" },
    gzipSync("a".repeat(2 ** 21)),
  );
  expect(await judge(unreadable, config)).toMatchObject(REJECTED);
});

describe("HubSpot", () => {
  const { config, secret, event } = setUp("hubspot");

  test("decodes only its own list of characters in the URL", async () => {
    const signature = mac(secret, `POST${INBOUND_URL}&to=a@b%20c${textOf(event)}${NOW_MS}`, "base64");
    const sent = { ...withHeaders(event, { "x-hubspot-signature-v3": signature }), url: `${INBOUND_URL}&to=a%40b%20c` };
    expect(await judge(sent, config)).toMatchObject(VERIFIED);
  });

  test("takes a legacy signature only when allowed, and never in place of a stale v3", async () => {
    const both = withHeaders(event, {
      "x-hubspot-signature": createHash("sha256")
        .update(secret + textOf(event))
        .digest("hex"),
    });
    const legacy = withHeaders(both, { "x-hubspot-signature-v3": undefined });
    const allowing = { ...config, options: { allow_legacy_signatures: true } };
    expect(await judge(legacy, config)).toMatchObject(REJECTED);
    expect(await judge(legacy, allowing)).toMatchObject(VERIFIED);
    expect(await judge(both, allowing, { nowMs: NOW_MS + 26 * 3600_000 })).toMatchObject(REJECTED);
  });
});

test("WooCommerce's secret is HTML-decoded once", async () => {
  const event = post("{}", { "x-wc-webhook-signature": mac("a&b'&lt;", "{}", "base64") });
  expect(await judge(event, { source: "woocommerce", secrets: ["a&amp;b&#039;&amp;lt;"], options: {} })).toMatchObject(
    VERIFIED,
  );
});

test("Linear's time must be in the signed body", async () => {
  const { config, secret } = setUp("linear");
  expect((await judge(post("{}", { "linear-signature": mac(secret, "{}") }), config)).reason).toContain(
    "webhookTimestamp",
  );
});

describe("Mailgun", () => {
  const { config, secret, event } = setUp("mailgun");
  const { signature } = JSON.parse(textOf(event));

  test("makes any reuse of a signature a duplicate", async () => {
    const shifted = { ...signature, timestamp: SECONDS.slice(0, -1), token: SECONDS.at(-1) + signature.token };
    const reused = await judge(post({ signature: shifted, "event-data": { id: "other" } }), config);
    expect(reused.identity).toEqual((await judge(event, config)).identity);
  });

  test("takes a parent account's signature, and a route's form", async () => {
    const child = { ...signature, signature: mac(`${secret}-child`, "a"), "parent-signature": signature.signature };
    expect(await judge(post({ signature: child }), config)).toMatchObject(VERIFIED);
    expect(await judge(post(String(new URLSearchParams(signature)), FORM), config)).toMatchObject(VERIFIED);
  });
});

describe("handshakes", () => {
  test("Zoom answers with the secret that matched, and never signs what could pass for an event", async () => {
    const { config, secret } = setUp("zoom");
    const validation = (plainToken) => {
      const body = JSON.stringify({ event: "endpoint.url_validation", payload: { plainToken } });
      return post(body, {
        "x-zm-request-timestamp": SECONDS,
        "x-zm-signature": `v0=${mac(secret, `v0:${SECONDS}:${body}`)}`,
      });
    };
    const { reply } = await judge(validation("abc"), { ...config, secrets: ["older", secret] });
    expect(JSON.parse(reply.body).encryptedToken).toBe(mac(secret, "abc"));
    const empty = { kind: "reply", reply: { status: 200 } };
    expect(await judge(validation(`v0:${SECONDS}:{}`), config)).toEqual(empty);
    expect(await judge(validation("abc"), { ...config, secrets: [] })).toEqual(empty);
    expect(await judge(withHeaders(validation("abc"), { "x-zm-signature": undefined }), config)).toMatchObject(
      REJECTED,
    );
  });

  test("Meta echoes nothing for a wrong verify token, or for a secret without one", async () => {
    const { config } = setUp("meta");
    const subscribe = request(
      "GET",
      withQuery(INBOUND_URL, { "hub.mode": "subscribe", "hub.verify_token": "guess", "hub.challenge": "1" }),
    );
    for (const settings of [config, { ...config, options: {} }]) {
      expect(await judge(subscribe, settings)).toEqual({ kind: "reply", reply: { status: 403 } });
    }
  });

  test("Slack's certificate check is answered and not kept", async () => {
    expect(await judge(post("ssl_check=1&token=a", FORM), setUp("slack").config)).toEqual({
      kind: "reply",
      reply: { status: 200 },
    });
  });

  test("Asana's heartbeat is no event, and an unprintable key is not echoed", async () => {
    const { config, secret } = setUp("asana");
    const heartbeat = post('{"events":[]}', { "x-hook-signature": mac(secret, '{"events":[]}') });
    expect(await judge(heartbeat, config)).toEqual({ kind: "reply", reply: { status: 200 } });
    expect(await judge(post("", { "x-hook-secret": "a\u0007" }), config)).toMatchObject(REJECTED);
  });

  test.each([
    [3, '{"type":6}'],
    [4, '{"type":8,"data":{"choices":[]}}'],
    [5, '{"type":5}'],
  ])("Discord's interaction of type %i gets %s", async (type, body) => {
    expect(await unchecked("discord", { type })).toMatchObject({ kind: "event", reply: { body } });
  });

  test("a Discord webhook event is not mistaken for a PING", async () => {
    expect(await unchecked("discord", { type: 1, event: { type: "A" } })).toMatchObject({ kind: "event" });
  });
});

describe("configurable sources", () => {
  test("hmac follows every option, and trusts an Idempotency-Key that it signs", async () => {
    const options = {
      header: "x-sig",
      encoding: "base64url",
      secret_encoding: "hex",
      timestamp_header: "x-time",
      timestamp_format: "milliseconds",
      signed_text: "{method} {url}\n{header:idempotency-key}\n{timestamp}\n{body}",
    };
    const config = { source: "hmac", secrets: ["00ff"], options };
    const signature = mac(Buffer.from([0, 255]), `POST ${INBOUND_URL}\nk\n${NOW_MS}\n{}`, "base64url");
    const event = post("{}", { "x-sig": `${signature}=`, "x-time": String(NOW_MS), "idempotency-key": "k" });
    expect(checkSourceConfig(config)).toBeNull();
    expect(await judge(event, config)).toMatchObject({ ...VERIFIED, identity: { id: "k", signed: true } });
  });

  test("hmac is by default SHA-256 of the body, in hex of either case", async () => {
    const config = { source: "hmac", secrets: ["key"], options: { header: "x-sig" } };
    const event = post("{}", { "x-sig": mac("key", "{}").toUpperCase() });
    expect(await judge(event, config)).toMatchObject(VERIFIED);
    expect(resign(event, config, NOW_MS)).toEqual({});
  });

  test("token is by default a bearer token", async () => {
    const config = { source: "token", secrets: ["Key"], options: {} };
    expect(await judge(post("", { authorization: "bearer Key" }), config)).toMatchObject(VERIFIED);
    for (const authorization of ["Key", "Bearer key", "Bearer "]) {
      expect(await judge(post("", { authorization }), config)).toMatchObject(REJECTED);
    }
  });
});
