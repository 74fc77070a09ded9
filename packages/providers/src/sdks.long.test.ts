import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { INBOUND_URL, judge, NOW_MS, withHeaders } from "./samples/harness.ts";
import { newSample } from "./samples/index.ts";
import { unsignedToken } from "./samples/jwt.ts";
import { FORM, mac, request } from "./samples/sample.ts";
import { compareWithSdks, freezeClock, heavyVerifiers, require, sdkAccepts } from "./sdks.fixture.ts";

freezeClock();
compareWithSdks(heavyVerifiers);

describe("requests that an SDK signed or accepts", () => {
  const body = '{ "note": "héllo 🎉 \\u001B" }';
  const VERIFIED = { signatureValid: true };

  test("Braintree, with its type", async () => {
    const { config } = newSample("braintree");
    const { BraintreeGateway, Environment } = require("braintree");
    const keys = { merchantId: "unused", publicKey: "sample", privateKey: config.secrets[0] };
    const gateway = new BraintreeGateway({ environment: Environment.Sandbox, ...keys });
    const form = new URLSearchParams(gateway.webhookTesting.sampleNotification("subscription_canceled", "1"));
    expect(await judge(request("POST", INBOUND_URL, FORM, `${form}`), config)).toMatchObject({
      ...VERIFIED,
      eventType: "subscription_canceled",
    });
  });

  test.each(["/in/a", "/in/a/b%20c?x=1&y=%C3%A9+z"])("Contentful, at %s", async (path) => {
    const { config } = newSample("contentful");
    const headers = { "x-contentful-topic": "a", "content-type": "application/json" };
    const { signRequest } = require("@contentful/node-apps-toolkit/requests");
    const signed = signRequest(config.secrets[0], { method: "POST", path, headers, body }, NOW_MS, { spaceId: "s" });
    const event = request("POST", `https://relay.example${path}`, { ...headers, ...signed }, body);
    expect(await judge(event, config)).toMatchObject(VERIFIED);
    expect(await judge(withHeaders(event, { "x-contentful-topic": "b" }), config)).toMatchObject({ kind: "rejected" });
  });

  test("Cloudinary, with SHA-256", async () => {
    const { config } = newSample("cloudinary");
    const options = { api_secret: config.secrets[0], signature_algorithm: "sha256" };
    const signature = require("cloudinary").v2.utils.webhook_signature(body, "1780000000", options);
    const headers = { "x-cld-timestamp": "1780000000", "x-cld-signature": signature };
    expect(await judge(request("POST", INBOUND_URL, headers, body), config)).toMatchObject(VERIFIED);
  });

  test("Smartcar's answer to a challenge", async () => {
    const { config, handshake } = newSample("smartcar");
    const { reply } = await judge(handshake(INBOUND_URL, NOW_MS).request, config);
    expect(JSON.parse(reply.body).challenge).toBe(
      require("smartcar").hashChallenge(config.secrets[0], "challenge_4242"),
    );
  });

  test("Stream, compressed", async () => {
    const { config } = newSample("stream");
    const [bytes, signature] = [gzipSync(body), mac(config.secrets[0], body)];
    expect(require("stream-chat").verifyAndParseWebhook(bytes, signature, config.secrets[0])).toEqual(JSON.parse(body));
    const event = request("POST", INBOUND_URL, { "content-encoding": "gzip", "x-signature": signature }, bytes);
    expect(await judge(event, config)).toMatchObject(VERIFIED);
  });

  test("Mercado Pago, with an id in the query", async () => {
    const { config } = newSample("mercado-pago");
    const headers = {
      "x-request-id": "r",
      "x-signature": `ts=1780000000000,v1=${mac(config.secrets[0], "id:7;request-id:r;ts:1780000000000;")}`,
    };
    for (const [id, isGenuine] of [
      [7, true],
      [8, false],
    ]) {
      const event = request("POST", `${INBOUND_URL}&data.id=${id}`, headers, "{}");
      expect([await sdkAccepts(config, event), (await judge(event, config)).kind === "event"]).toEqual([
        isGenuine,
        isGenuine,
      ]);
    }
  });

  test.each([
    ["POST", "", "b=2&a=%C3%A9", "?aéb2"],
    ["POST", "?z=1&y=a+b", "", "?y=a b&z=1"],
    ["GET", "?z=2&z=1", "", "?z=1&z=2"],
  ])("Plivo, as %s %s %s", async (method, query, form, signed) => {
    const { config } = newSample("plivo");
    const base = "https://relay.example:8443/in/a";
    const signature = mac(config.secrets[0], `${base}${signed}.n`, "base64");
    const { validateV3Signature } = require("plivo/dist/utils/v3Security");
    const fields = Object.fromEntries(new URLSearchParams(form));
    expect(validateV3Signature(method, base + query, "n", config.secrets[0], signature, fields)).toBe(true);
    const headers = { ...FORM, "x-plivo-signature-v3": `b3RoZXI=,${signature}`, "x-plivo-signature-v3-nonce": "n" };
    expect(await judge(request(method, base + query, headers, form), config)).toMatchObject(VERIFIED);
  });

  test("Apple's real certificates, from its library's tests, pass as far as the signature", async () => {
    const source = readFileSync(
      require.resolve("@apple/app-store-server-library/dist/tests/unit-tests/jws_verification.test.js"),
      "utf8",
    );
    const constant = (name) => new RegExp(`REAL_APPLE_${name}_BASE64_ENCODED = "(.+?)"`).exec(source)[1];
    const reasonFor = async (x5c) => {
      const signedPayload = `${unsignedToken({ alg: "ES256", x5c }, {})}.${"A".repeat(86)}`;
      const config = { source: "app-store-server", secrets: ["com.example.app"], options: {} };
      return (await judge(request("POST", INBOUND_URL, {}, JSON.stringify({ signedPayload })), config)).reason;
    };
    const [leaf, intermediate, root] = ["SIGNING_CERTIFICATE", "INTERMEDIATE", "ROOT"].map(constant);
    expect(await reasonFor([leaf, intermediate, root])).toContain("signature does not match its certificate");
    expect(await reasonFor([intermediate, root, root])).toContain("not the App Store's");
  });
});
