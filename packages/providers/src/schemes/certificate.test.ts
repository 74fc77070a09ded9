import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { certificateFor, snsMessage } from "../samples/certificate.ts";
import { INBOUND_URL, judge, NOW_MS, textOf, withBody, withHeaders } from "../samples/harness.ts";
import { newSample, standInFetch } from "../samples/index.ts";
import { randomHex } from "../samples/sample.ts";
import { CERTIFICATE_CACHE_MS, FETCH_DEADLINE_MS, MAX_CACHED_CERTIFICATES } from "./certificate.ts";

// The cache of certificates is empty only in new modules.
vi.hoisted(() => vi.resetModules());

const paypal = newSample("paypal");
const [certificate] = Object.values(paypal.standIn);
const freshUrl = () => `https://api.paypal.com/v1/notifications/certs/CERT-${randomHex()}`;
const eventAt = (url) => withHeaders(paypal.event(INBOUND_URL, NOW_MS), { "paypal-cert-url": url });
const serving = (pem) => vi.fn(async () => new Response(pem));

afterEach(() => vi.restoreAllMocks());

describe("a certificate", () => {
  test.each([
    "http://api.paypal.com/v1/notifications/certs/a",
    "https://api.paypal.com.example/v1/notifications/certs/a",
    "https://api.paypal.com@other.example/v1/notifications/certs/a",
    "https://api.paypal.com:8443/v1/notifications/certs/a",
    "https://api.paypal.com/v1/notifications/certs/../../other",
    "https://other.example/https://api.paypal.com/v1/notifications/certs/a",
  ])("is not fetched from %s", async (url) => {
    const fetch = serving(certificate);
    expect(await judge(eventAt(url), paypal.config, { fetch })).toMatchObject({ kind: "rejected" });
    expect(fetch).not.toHaveBeenCalled();
  });

  test("is cached for a time", async () => {
    const [fetch, event] = [serving(certificate), eventAt(freshUrl())];
    for (const [nowMs, fetches] of [
      [NOW_MS, 1],
      [NOW_MS + CERTIFICATE_CACHE_MS - 1, 1],
      [NOW_MS + CERTIFICATE_CACHE_MS, 2],
    ]) {
      expect(await judge(event, paypal.config, { fetch, nowMs })).toMatchObject({ signatureValid: true });
      expect(fetch).toHaveBeenCalledTimes(fetches);
    }
  });

  test("leaves a full cache oldest first", async () => {
    const fetch = serving(certificate);
    const urls = Array.from({ length: MAX_CACHED_CERTIFICATES + 1 }, freshUrl);
    for (const url of [...urls, urls[1], urls[0]]) await judge(eventAt(url), paypal.config, { fetch });
    expect(fetch.mock.calls.map(([url]) => url)).toEqual([...urls, urls[0]]);
  });

  test("must have been valid when the request arrived", async () => {
    const [fetch, event] = [serving(certificateFor("certs.paypal.com", new Date(NOW_MS))), eventAt(freshUrl())];
    expect((await judge(event, paypal.config, { fetch, nowMs: NOW_MS + 1000 })).reason).toContain("not valid");
    expect(await judge(event, paypal.config, { fetch, stored: true })).toMatchObject({ signatureValid: true });
  });

  test("must be in PayPal's name", async () => {
    const fetch = serving(certificateFor("certs.paypal.com.example"));
    expect((await judge(eventAt(freshUrl()), paypal.config, { fetch })).reason).toContain("provider's name");
  });
});

describe("over HTTP", async () => {
  let respond = (response) => response.end();
  const server = createServer((incoming, response) => respond(response, incoming)).listen(0, "127.0.0.1");
  await once(server, "listening");
  afterAll(() => server.close().closeAllConnections());
  const context = { fetch: (_url, init) => fetch(`http://127.0.0.1:${server.address().port}/`, init) };

  test.each([
    ["an error", (response) => response.writeHead(500).end()],
    [
      "a redirect",
      (response, { url }) =>
        url === "/" ? response.writeHead(302, { location: "/moved" }).end() : response.end(certificate),
    ],
    ["something else", (response) => response.end("<html>")],
    ["too much", (response) => response.end(certificate + "\n".repeat(100_000))],
    ["a dropped connection", (response) => response.destroy()],
  ])("%s makes the sender retry, and is not cached", async (_, failure) => {
    const event = eventAt(freshUrl());
    respond = failure;
    expect(await judge(event, paypal.config, context)).toMatchObject({
      kind: "unavailable",
      reason: expect.stringContaining("could not be read"),
    });
    respond = (response) => response.end(certificate);
    expect(await judge(event, paypal.config, context)).toMatchObject({ signatureValid: true });
  });

  test("the deadline ends a body that never does", async () => {
    const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValue(AbortSignal.timeout(200));
    respond = (response) => response.write("-----BEGIN");
    expect(await judge(eventAt(freshUrl()), paypal.config, context)).toMatchObject({ kind: "unavailable" });
    expect(timeout).toHaveBeenCalledWith(FETCH_DEADLINE_MS);
  });
});

describe("SNS", () => {
  const { config, event, handshake } = newSample("aws-sns");
  const notification = event(INBOUND_URL, NOW_MS);
  const confirmation = handshake(INBOUND_URL, NOW_MS).request;
  const fieldsOf = (each) => JSON.parse(textOf(each));
  const { SubscribeURL } = fieldsOf(confirmation);

  function signedWith(each, changes, version) {
    const { Signature, SignatureVersion, SigningCertURL, ...fields } = { ...fieldsOf(each), ...changes };
    return withBody(each, snsMessage(JSON.parse(JSON.stringify(fields)), version));
  }

  async function judgeCounting(each, settings = config, context = {}) {
    const fetch = vi.fn(standInFetch);
    const { kind } = await judge(each, settings, { fetch, ...context });
    return { kind, confirmations: fetch.mock.calls.filter(([url]) => !url.endsWith(".pem")).length };
  }

  test("verifies version 1, and skips a null Subject but no other kind", async () => {
    const signed = signedWith(notification, { Subject: undefined }, "1");
    expect(await judge(withBody(signed, { ...fieldsOf(signed), Subject: null }), config)).toMatchObject({
      signatureValid: true,
    });
    expect(await judge(withBody(signed, { ...fieldsOf(signed), Subject: ["added"] }), config)).toMatchObject({
      kind: "rejected",
    });
  });

  test.each(["https://sns.s3-us-west-2.amazonaws.com/a.pem", "https://sns.eu-west-1.amazonaws.com.example/a.pem"])(
    "fetches no certificate from %s",
    async (SigningCertURL) => {
      const fetch = serving(certificate);
      const moved = withBody(notification, { ...fieldsOf(notification), SigningCertURL });
      expect(await judge(moved, config, { fetch })).toMatchObject({ kind: "rejected" });
      expect(fetch).not.toHaveBeenCalled();
    },
  );

  test("confirms only a live, verified subscription to a listed topic, at SNS itself", async () => {
    expect(await judgeCounting(confirmation)).toEqual({ kind: "reply", confirmations: 1 });
    expect(await judgeCounting(confirmation, config, { stored: true })).toEqual({ kind: "reply", confirmations: 0 });
    expect(await judgeCounting(confirmation, { ...config, secrets: [] })).toEqual({ kind: "event", confirmations: 0 });
    expect(await judgeCounting(signedWith(confirmation, { Type: "UnsubscribeConfirmation" }))).toEqual({
      kind: "event",
      confirmations: 0,
    });
    for (const refused of [
      signedWith(confirmation, { TopicArn: "arn:aws:sns:eu-west-1:111111111111:theirs" }),
      signedWith(confirmation, { SubscribeURL: "https://other.example/?Action=ConfirmSubscription" }),
      withBody(confirmation, { ...fieldsOf(confirmation), SubscribeURL: `${SubscribeURL}2` }),
    ]) {
      expect(await judgeCounting(refused)).toEqual({ kind: "rejected", confirmations: 0 });
    }
  });

  test("asks for a retry when the confirmation fails", async () => {
    const unknown = signedWith(confirmation, { SubscribeURL: `${SubscribeURL}2` });
    expect(await judgeCounting(unknown)).toEqual({ kind: "unavailable", confirmations: 1 });
  });
});
