import { randomBytes } from "node:crypto";
import https from "node:https";
import { createRequire } from "node:module";
import { Readable } from "node:stream";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { checkSourceConfig, describeProviders, resign } from "./index.ts";
import { INBOUND_URL, judge, NOW_MS, textOf, withBody, withHeaders } from "./samples/harness.ts";
import { newSample, standInAnswers } from "./samples/index.ts";
import { FORM, request } from "./samples/sample.ts";

const require = createRequire(import.meta.url);

// Loading some of these takes seconds on a busy machine.
vi.setConfig({ testTimeout: 60_000 });
beforeEach(() => vi.useFakeTimers({ toFake: ["Date"], now: NOW_MS }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const discord = ({ body, headers, secret }) =>
  require("discord-interactions").verifyKey(
    body,
    headers["x-signature-ed25519"],
    headers["x-signature-timestamp"],
    secret,
  );

/** Each provider's own verifier. It refuses by throwing or by returning false. */
const verifiers = {
  stripe: ({ body, headers, secret }) =>
    require("stripe").webhooks.constructEvent(body, headers["stripe-signature"], secret),
  github: async ({ body, headers, secret }) =>
    (await import("@octokit/webhooks-methods")).verify(secret, body, headers["x-hub-signature-256"]),
  svix: ({ body, headers, secret }) => new (require("svix").Webhook)(secret).verify(body, headers),
  "standard-webhooks": ({ body, headers, secret }) =>
    new (require("standardwebhooks").Webhook)(secret).verify(body, headers),
  clerk: ({ web, secret }) => require("@clerk/backend/webhooks").verifyWebhook(web, { signingSecret: secret }),
  resend: ({ body, headers, secret }) =>
    new (require("resend").Resend)("unused").webhooks.verify({
      payload: body,
      webhookSecret: secret,
      headers: { id: headers["svix-id"], timestamp: headers["svix-timestamp"], signature: headers["svix-signature"] },
    }),
  openai: ({ body, headers, secret }) =>
    new (require("openai").OpenAI)({ apiKey: "unused" }).webhooks.unwrap(body, headers, secret),
  replicate: ({ web, secret }) => require("replicate").validateWebhook(web, secret),
  slack: ({ body, headers, secret }) =>
    require("@slack/bolt").isValidSlackRequest({ signingSecret: secret, body, headers }),
  twilio: ({ body, headers, secret, url }) =>
    require("twilio").validateRequest(
      secret,
      headers["x-twilio-signature"],
      url,
      Object.fromEntries(new URLSearchParams(body)),
    ),
  discord,
  "discord-events": discord,
  async shopify({ body, web, secret }) {
    require("@shopify/shopify-api/adapters/web-api");
    const shopify = require("@shopify/shopify-api").shopifyApi({
      apiKey: "unused",
      apiSecretKey: secret,
      hostName: "relay.example",
      apiVersion: "2026-01",
      isEmbeddedApp: false,
      logger: { level: 0 },
    });
    return (await shopify.webhooks.validate({ rawBody: body, rawRequest: web })).valid;
  },
  paddle: ({ body, headers, secret }) =>
    new (require("@paddle/paddle-node-sdk").Paddle)("unused").webhooks.isSignatureValid(
      body,
      secret,
      headers["paddle-signature"],
    ),
  sendgrid({ body, headers, secret }) {
    const sdk = new (require("@sendgrid/eventwebhook").EventWebhook)();
    const [signature, timestamp] = ["signature", "timestamp"].map(
      (name) => headers[`x-twilio-email-event-webhook-${name}`],
    );
    return sdk.verifySignature(sdk.convertPublicKeyToECDSA(secret), body, signature, timestamp);
  },
  line: ({ body, headers, secret }) =>
    require("@line/bot-sdk").validateSignature(body, secret, headers["x-line-signature"]),
  linear: ({ body, headers, secret }) =>
    new (require("@linear/sdk/webhooks").LinearWebhookClient)(secret).verify(
      Buffer.from(body),
      headers["linear-signature"],
    ),
  hubspot: ({ body, headers, secret, url }) =>
    require("@hubspot/api-client").Signature.isValid({
      signatureVersion: "v3",
      method: "POST",
      url,
      requestBody: body,
      clientSecret: secret,
      signature: headers["x-hubspot-signature-v3"],
      timestamp: Number(headers["x-hubspot-request-timestamp"]),
    }),
  elevenlabs: ({ body, headers, secret }) =>
    new (require("@elevenlabs/elevenlabs-js/wrapper/webhooks").WebhooksClient)({ apiKey: "unused" }).constructEvent(
      body,
      headers["elevenlabs-signature"],
      secret,
    ),
  square: ({ body, headers, secret, url }) =>
    require("square").WebhooksHelper.verifySignature({
      requestBody: body,
      signatureHeader: headers["x-square-hmacsha256-signature"],
      signatureKey: secret,
      notificationUrl: url,
    }),
  notion: ({ body, headers, secret }) =>
    require("@notionhq/client").verifyWebhookSignature({
      body,
      signature: headers["x-notion-signature"],
      verificationToken: secret,
    }),
  razorpay: ({ body, headers, secret }) =>
    require("razorpay").validateWebhookSignature(body, headers["x-razorpay-signature"], secret),
  adyen: ({ body, secret }) =>
    adyenValidator().validateHMAC(JSON.parse(body).notificationItems[0].NotificationRequestItem, secret),
  "aws-sns"({ body }) {
    vi.spyOn(https, "get").mockImplementation((url, onResponse) => {
      const response = Object.assign(Readable.from([standInAnswers.get(url)]), { statusCode: 200 });
      onResponse(response);
      return response;
    });
    return new Promise((resolve) => new (require("sns-validator"))().validate(body, (error) => resolve(!error)));
  },
};

function adyenValidator() {
  return new (require("@adyen/api-library/lib/src/utils/hmacValidator").default)();
}

async function sdkAccepts({ source, secrets: [secret] }, each) {
  const body = textOf(each);
  const headers = Object.fromEntries(each.headers);
  const web = new Request(each.url, { method: each.method, headers, body });
  try {
    return (await verifiers[source]({ body, headers, secret, web, url: each.url })) !== false;
  } catch {
    return false;
  }
}

const withSdk = describeProviders().filter(({ sdk }) => sdk);

test("an SDK is claimed for exactly the providers compared here", () => {
  expect(withSdk.map(({ name }) => name)).toEqual(Object.keys(verifiers).sort());
});

describe.each(withSdk)("$name and $sdk", ({ name, resigns }) => {
  const { config, event } = newSample(name);
  const genuine = event(INBOUND_URL, NOW_MS);

  test("agree on a genuine event and on a changed one", async () => {
    const changed = withBody(genuine, textOf(genuine).replaceAll("sample-0001", "sample-0002"));
    expect([await sdkAccepts(config, genuine), (await judge(genuine, config)).kind]).toEqual([true, "event"]);
    expect([await sdkAccepts(config, changed), (await judge(changed, config)).kind]).toEqual([false, "rejected"]);
  });

  if (!resigns) return;
  test("the SDK accepts a re-signed retry 18 hours later, during a rotation too", async () => {
    vi.setSystemTime(NOW_MS + 18 * 3600_000);
    // Replicate's SDK checks no time.
    expect(await sdkAccepts(config, genuine)).toBe(name === "replicate");
    const [current, next] = [config.secrets[0], newSample(name).config.secrets[0]];
    for (const secrets of [[current], [current, next], [next, current]]) {
      const retry = withHeaders(genuine, resign(genuine, { ...config, secrets }, Date.now()));
      expect(await sdkAccepts(config, retry)).toBe(true);
    }
  });
});

test.each(["stripe", "svix"])("during a rotation, %s's SDK accepts a retry with the new secret too", async (source) => {
  const [old, next] = [newSample(source), newSample(source)];
  const event = old.event(INBOUND_URL, NOW_MS - 3600_000);
  const rotating = { ...old.config, secrets: [...old.config.secrets, ...next.config.secrets] };
  expect(await sdkAccepts(next.config, withHeaders(event, resign(event, rotating, NOW_MS)))).toBe(true);
});

describe("requests that an SDK signed", () => {
  const body = '{ "note": "héllo 🎉 \\u001B" }';
  async function expectVerified(config, headers, content = body, url = INBOUND_URL, method = "POST") {
    expect(await judge(request(method, url, headers, content), config)).toMatchObject({ signatureValid: true });
  }

  test("Stripe", async () => {
    const { config } = newSample("stripe");
    await expectVerified(config, {
      "stripe-signature": require("stripe").webhooks.generateTestHeaderString({
        payload: body,
        secret: config.secrets[0],
      }),
    });
  });

  test("GitHub", async () => {
    const { config } = newSample("github");
    const { sign } = await import("@octokit/webhooks-methods");
    await expectVerified(config, { "x-hub-signature-256": await sign(config.secrets[0], body) });
  });

  test("Notion", async () => {
    const { config } = newSample("notion");
    await expectVerified(config, {
      "x-notion-signature": await require("@notionhq/client").signWebhookPayload({
        body,
        verificationToken: config.secrets[0],
      }),
    });
  });

  test("Adyen, over a whole body", async () => {
    const { config } = newSample("adyen");
    await expectVerified(config, { hmacsignature: adyenValidator().calculateHmac(body, config.secrets[0]) });
  });

  const standardHeaders = (signature) => ({
    "webhook-id": "msg_1",
    "webhook-timestamp": String(NOW_MS / 1000),
    "webhook-signature": signature,
  });

  test.each(["standard-webhooks", "svix", "gitlab"])("%s, over bytes that are not UTF-8", async (source) => {
    const { config } = newSample(source);
    const bytes = Buffer.from([0x00, 0x01, 0xff, 0xfe]);
    const signature = new (require("standardwebhooks").Webhook)(config.secrets[0]).sign("msg_1", new Date(), bytes);
    await expectVerified(config, standardHeaders(`v1,b3RoZXI= ${signature}`), bytes);
  });

  test("Standard Webhooks v2a, for this endpoint only", async () => {
    const signer = new (require("standardwebhooks").WebhookAsymmetricSigner)(
      `whsk_${randomBytes(32).toString("base64")}`,
    );
    const config = { source: "standard-webhooks", secrets: [signer.publicKey()], options: { endpoint_id: "ep_1" } };
    const headers = standardHeaders(signer.sign("ep_1", "msg_1", new Date(), body));
    expect(checkSourceConfig(config)).toBeNull();
    await expectVerified(config, headers);
    const event = request("POST", INBOUND_URL, headers, body);
    expect((await judge(event, { ...config, options: { endpoint_id: "ep_2" } })).reason).toContain("No secret matches");
    expect((await judge(event, { ...config, options: {} })).reason).toContain("provider_options.endpoint_id");
    expect(resign(event, config, NOW_MS)).toEqual({});
  });

  describe("Twilio", () => {
    const { config } = newSample("twilio");
    const sign = (...rest) => ({
      "x-twilio-signature": require("twilio").getExpectedTwilioSignature(config.secrets[0], ...rest),
    });

    test("with repeated, equal and non-ASCII fields", async () => {
      await expectVerified(
        config,
        { ...FORM, ...sign(INBOUND_URL, { To: ["2", "1", "2"], Body: "é +" }) },
        "To=2&Body=%C3%A9+%2B&To=1&To=2",
      );
    });

    test("with a shared key and SHA-256", async () => {
      const settings = { "x-twilio-webhooks-signature-settings": "key=sample,algorithm=HMAC_SHA256" };
      await expectVerified(config, { ...FORM, ...settings, ...sign(INBOUND_URL, { A: "1" }, "HMAC_SHA256") }, "A=1");
    });

    test("as a GET, whose query was signed in another escaping", async () => {
      await expectVerified(config, sign(`${INBOUND_URL}&Body=a%20b`, {}), "", `${INBOUND_URL}&Body=a+b`, "GET");
    });

    test("as JSON", async () => {
      const url = `${INBOUND_URL}&bodySHA256=${require("twilio").getExpectedBodyHash(body)}`;
      await expectVerified(config, sign(url, {}), body, url);
    });
  });
});
