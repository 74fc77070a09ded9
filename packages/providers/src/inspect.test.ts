import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { afterEach, describe, expect, test, vi } from "vitest";
import { JsonScan } from "./body/json-scan.ts";
import { MAX_REASON_CHARS } from "./inspect.ts";
import { MAX_INFLATED_BYTES } from "./message.ts";
import { providerNamed } from "./registry.ts";
import { INBOUND_URL, judge, NO_SOURCE, NOW_MS, withBody, withHeaders } from "./samples/harness.ts";
import { newSample, samples } from "./samples/index.ts";
import { mac, request } from "./samples/sample.ts";

const post = (body, headers = {}) => request("POST", INBOUND_URL, headers, body);
const typeOf = async (body, headers) => (await judge(post(body, headers), NO_SOURCE)).eventType;

afterEach(() => vi.restoreAllMocks());

describe("an unknown sender", () => {
  test("is generic, with its Idempotency-Key as an unsigned id", async () => {
    expect(await judge(post('{"id":"7","type":"a.b"}', { "idempotency-key": "k" }), NO_SOURCE)).toEqual({
      kind: "event",
      source: "generic",
      eventType: "a.b",
      signatureValid: null,
      identity: { id: "k", signed: false },
      reply: null,
    });
    expect(await judge(post('{"id":"7"}'), NO_SOURCE)).toMatchObject({ identity: null });
  });

  test.each([
    ['{"type":"a","event":"b","event_type":"c"}', "a"],
    ['{"type":7,"event":"b"}', "b"],
    ['{"event":{},"event_type":"注文 🎉"}', "注文 🎉"],
    ['\ufeff {"type":"a"}', "a"],
    [`{"type":"${"é".repeat(100)}"}`, "é".repeat(100)],
    [`{"type":"${"é".repeat(100)}a"}`, null],
    ['{"type":"a\\u0000"}', null],
    ['{"type":"\\u001B[31m"}', null],
    ['{"type":"\\ud800"}', null],
    ['{"type":"a\\u202eb"}', null],
    [Buffer.from('{"type":"caf\xe9"}', "latin1"), null],
    ['{"type":"a"', null],
    ["", null],
  ])("has the event type of case %#", async (body, expected) => expect(await typeOf(body)).toBe(expected));

  test.each([
    ["an Asana header beside a payload", post('{"a":1}', { "x-hook-secret": "token" })],
    ["a Notion field among others", post('{"verification_token":"a","user":"b"}')],
    ["the body of WooCommerce's ping", post("webhook_id=7")],
    ["Graph's parameter beside a payload", request("POST", `${INBOUND_URL}&validationToken=a`, {}, "{}")],
    ["Dropbox's parameter on a POST", request("POST", `${INBOUND_URL}&challenge=a`)],
    ["an empty batch", post('{"events":[]}')],
  ])("does not lose an event with %s", async (_, event) => {
    expect(await judge(event, NO_SOURCE)).toMatchObject({ kind: "event", source: "generic" });
  });
});

describe("the body", () => {
  test.each([
    ["gzip", gzipSync],
    ["deflate", deflateSync],
    ["br", brotliCompressSync],
  ])("is read through %s, up to a cap", async (encoding, compress) => {
    const headers = { "content-encoding": encoding };
    expect(await typeOf(compress('{"type":"a"}'), headers)).toBe("a");
    expect(await typeOf(compress(`{"type":"a"}${" ".repeat(MAX_INFLATED_BYTES)}`), headers)).toBeNull();
    expect(await typeOf('{"type":"a"}', headers)).toBeNull();
  });

  test("is verified as sent, even compressed and as a view into a larger buffer", async () => {
    const { config } = newSample("vercel");
    const bytes = gzipSync('{"id":"1","type":"a"}');
    const headers = { "content-encoding": "gzip", "x-vercel-signature": mac(config.secrets[0], bytes, "hex", "sha1") };
    const body = new Uint8Array([0, ...bytes, 0]).subarray(1, -1);
    expect(await judge({ ...post("", headers), body }, config)).toMatchObject({ signatureValid: true, eventType: "a" });
  });

  test.each(["9007199254740993", "1234567890123456789"])("keeps every digit of the id %s", async (id) => {
    const { identity } = await judge(post(`{"update_id":${id}}`), { ...NO_SOURCE, source: "telegram" });
    expect(identity.id).toBe(id);
  });

  test("gives no id that another could be mistaken for", async () => {
    const event = post(Buffer.from('{"id":"\xff"}', "latin1"));
    expect(await judge(event, { ...NO_SOURCE, source: "stripe" })).toMatchObject({ identity: null });
  });

  test("is read however deep it is nested", async () => {
    const event = post(`{"id":1234567890123456789,"a":${"[".repeat(200_000)}${"]".repeat(200_000)}}`);
    expect(await judge(event, { ...NO_SOURCE, source: "stripe" })).toMatchObject({
      identity: { id: "1234567890123456789" },
    });
  });

  test("is scanned once, and not at all where the headers suffice", async () => {
    const scan = vi.spyOn(JsonScan.prototype, "advance");
    await judge(post('{"event_type":"a"}'), NO_SOURCE);
    const shopify = newSample("shopify");
    await judge(shopify.event(INBOUND_URL, NOW_MS), shopify.config);
    expect(scan).toHaveBeenCalledTimes(1);
  });

  test.each(samples.filter(({ config }) => !providerNamed(config.source).scheme.inBody).map(({ config }) => config))(
    "is not read for $source, if it is large and its signature fails",
    async (config) => {
      const [scan, decode] = [vi.spyOn(JsonScan.prototype, "advance"), vi.spyOn(TextDecoder.prototype, "decode")];
      const forged = withBody(newSample(config.source).event(INBOUND_URL, NOW_MS), { type: "a".repeat(100_000) });
      expect(await judge(forged, config)).toMatchObject({ kind: "rejected" });
      expect(scan).not.toHaveBeenCalled();
      // A JWT's own header is decoded.
      expect(decode.mock.calls.filter(([bytes]) => bytes.length > 1000)).toEqual([]);
    },
  );

  test("lets other work run while a large one is scanned", async () => {
    const scan = vi.spyOn(JsonScan.prototype, "advance");
    const slicesSeen = new Set();
    const neighbour = setInterval(() => slicesSeen.add(scan.mock.calls.length));
    const type = await typeOf(`{"d":[${"{},".repeat(3_000_000)}{}],"type":"a"}`);
    clearInterval(neighbour);
    expect(type).toBe("a");
    expect(slicesSeen.size).toBeGreaterThan(2);
  });
});

describe("verification", () => {
  const { config, event } = newSample("stripe");
  const genuine = event(INBOUND_URL, NOW_MS);
  const [time, signature] = genuine.headers.get("stripe-signature").split(",");
  const withSignature = (value) => withHeaders(genuine, { "stripe-signature": value });

  test.each([`${time},v1=00,${signature}`, `${time},${signature},v1=00,v0=00`])(
    "takes either of two signatures (%#)",
    async (value) => {
      expect(await judge(withSignature(value), config)).toMatchObject({ signatureValid: true });
    },
  );

  test.each([signature, time, `${time},${signature.replace("v1", "v0")}`])(
    "names a malformed header (%#)",
    async (value) => {
      expect((await judge(withSignature(value), config)).reason).toContain("stripe-signature header is malformed");
    },
  );

  test("tries each secret on a large body, and keeps the reason that says most", async () => {
    const body = JSON.stringify({ pad: "a".repeat(2 ** 20) });
    const large = post(body, {
      "stripe-signature": `${time},v1=${mac(config.secrets[0], `${NOW_MS / 1000}.${body}`)}`,
    });
    const rotating = { ...config, secrets: ["whsec_a", ...config.secrets, "whsec_b"] };
    expect(await judge(large, rotating)).toMatchObject({ signatureValid: true });
    expect((await judge(large, rotating, { nowMs: NOW_MS + 3600_000 })).reason).toContain("stale");
    expect((await judge(large, { ...config, secrets: ["whsec_a", "whsec_b"] })).reason).toContain("No secret matches");
  });

  test("never lets the sender choose the scheme", async () => {
    const github = post("{}", {
      "x-github-event": "push",
      "x-hub-signature-256": `sha256=${mac(config.secrets[0], "{}")}`,
    });
    for (const source of ["stripe", null, "retired"]) {
      expect(await judge(github, { ...config, source })).toMatchObject({ kind: "rejected" });
    }
  });

  test("tells the owner which URL was checked, within a bound", async () => {
    const square = newSample("square");
    const signed = square.event("https://old.example/in", NOW_MS);
    expect((await judge({ ...signed, url: INBOUND_URL }, square.config)).reason).toContain(INBOUND_URL);
    const { reason } = await judge({ ...signed, url: INBOUND_URL + "a".repeat(9000) }, square.config);
    expect(reason).toHaveLength(MAX_REASON_CHARS);
  });

  test("judges a GET only if it carries the named source's signature, and a HEAD never", async () => {
    const get = { ...genuine, method: "GET" };
    expect(await judge(get, config)).toMatchObject({ kind: "event" });
    expect(await judge(get, newSample("stripe").config)).toMatchObject({ kind: "rejected" });
    expect(await judge(get, NO_SOURCE)).toMatchObject({ kind: "reply" });
    expect(await judge({ ...genuine, method: "HEAD" }, config)).toMatchObject({ kind: "reply" });
    const basic = newSample("basic");
    expect(await judge({ ...basic.event(INBOUND_URL, NOW_MS), method: "GET" }, basic.config)).toMatchObject({
      kind: "reply",
    });
  });
});
