// Each provider's own verifier, and the tests that hold the relay to it.
import https from "node:https";
import { createRequire } from "node:module";
import { Readable } from "node:stream";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { describeProviders, resign } from "./index.ts";
import { root } from "./samples/app-store.ts";
import { INBOUND_URL, judge, NOW_MS, textOf, withBody, withHeaders } from "./samples/harness.ts";
import { newSample, standInAnswers } from "./samples/index.ts";

export const require = createRequire(import.meta.url);

const discord = ({ body, headers, secret }) =>
  require("discord-interactions").verifyKey(
    body,
    headers["x-signature-ed25519"],
    headers["x-signature-timestamp"],
    secret,
  );

/** A verifier refuses by throwing or by returning false. These load quickly enough for `pnpm test`. */
export const lightVerifiers = {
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

export function adyenValidator() {
  return new (require("@adyen/api-library/lib/src/utils/hmacValidator").default)();
}

/** One resource of a generated client, which is much quicker to load than the client. */
const webhooksOf = (path) => new (require(path).Webhooks)({ logLevel: "off" });
const fieldsOf = (body) => Object.fromEntries(new URLSearchParams(body));

/** These are left to `pnpm test:long`. */
export const heavyVerifiers = {
  anthropic: ({ body, headers, secret }) =>
    webhooksOf("@anthropic-ai/sdk/resources/beta/webhooks").unwrap(body, { headers, key: secret }),
  "app-store-server": ({ body, secret }) =>
    new (require("@apple/app-store-server-library").SignedDataVerifier)(
      [root.certificate],
      false,
      "Sandbox",
      secret,
    ).verifyAndDecodeNotification(JSON.parse(body).signedPayload),
  box: ({ body, headers, secret }) =>
    require("box-node-sdk/managers/webhooks").WebhooksManager.validateMessage(body, headers, secret),
  braintree({ body, secret }) {
    const { BraintreeGateway, Environment } = require("braintree");
    const gateway = new BraintreeGateway({
      environment: Environment.Sandbox,
      merchantId: "unused",
      publicKey: "sample",
      privateKey: secret,
    });
    return gateway.webhookNotification.parse(fieldsOf(body).bt_signature, fieldsOf(body).bt_payload);
  },
  // Its constructor would start reporting errors to Cashfree.
  cashfree: ({ body, headers, secret }) =>
    require("cashfree-pg").Cashfree.prototype.PGVerifyWebhookSignature.call(
      { XClientSecret: secret },
      headers["x-webhook-signature"],
      body,
      headers["x-webhook-timestamp"],
    ),
  cloudinary({ body, headers, secret }) {
    const { v2 } = require("cloudinary");
    v2.config({ api_secret: secret, signature_algorithm: "sha1" });
    return v2.utils.verifyNotificationSignature(body, headers["x-cld-timestamp"], headers["x-cld-signature"]);
  },
  "coinbase-commerce": ({ body, headers, secret }) =>
    require("coinbase-commerce-node").Webhook.verifySigHeader(body, headers["x-cc-webhook-signature"], secret),
  contentful: ({ body, headers, secret, url }) =>
    require("@contentful/node-apps-toolkit/requests").verifyRequest(secret, {
      method: "POST",
      path: url.slice(new URL(url).origin.length),
      headers,
      body,
    }),
  crisp: ({ body, headers, secret }) =>
    new (require("crisp-api").Crisp)().verifyWidget(
      secret,
      JSON.parse(body),
      Number(headers["x-crisp-request-timestamp"]),
      headers["x-crisp-signature"],
    ),
  cronofy: ({ body, headers, secret }) =>
    new (require("cronofy"))({ client_secret: secret }).hmacValid({ body, hmac: headers["cronofy-hmac-sha256"] }),
  "dodo-payments": ({ body, headers, secret }) =>
    webhooksOf("dodopayments/resources/webhooks/webhooks").unwrap(body, { headers, key: secret }),
  async "dropbox-sign"({ web, secret }) {
    const { EventCallbackHelper, EventCallbackRequest } = require("@dropbox/sign");
    return EventCallbackHelper.isValid(
      secret,
      EventCallbackRequest.init(JSON.parse((await web.formData()).get("json"))),
    );
  },
  easypost: ({ body, headers, secret }) =>
    new (require("@easypost/api"))("unused").Utils.validateWebhook(Buffer.from(body), headers, secret),
  finch: ({ body, headers, secret }) =>
    webhooksOf("@tryfinch/finch-api/resources/webhooks").verifySignature(body, headers, secret),
  fingerprint: ({ body, headers, secret }) =>
    require("@fingerprintjs/fingerprintjs-pro-server-api").isValidWebhookSignature({
      header: headers["fpjs-event-signature"],
      data: Buffer.from(body),
      secret,
    }),
  gocardless: ({ body, headers, secret }) =>
    require("gocardless-nodejs/webhooks").parse(body, secret, headers["webhook-signature"]),
  imagekit: ({ body, headers, secret }) =>
    webhooksOf("@imagekit/nodejs/resources/webhooks").unwrap(body, { headers, key: secret }),
  "kontent-ai": ({ body, headers, secret }) =>
    require("@kontent-ai/webhook-helper").signatureHelper.isValidSignatureFromString(
      body,
      secret,
      headers["x-kontent-ai-signature"],
    ),
  lithic: ({ body, headers, secret }) => webhooksOf("lithic/resources/webhooks").verifySignature(body, headers, secret),
  livekit: ({ body, headers, secret }) =>
    new (require("livekit-server-sdk").WebhookReceiver)("sample", secret).receive(body, headers.authorization),
  mailersend: ({ body, headers, secret }) =>
    require("mailersend/lib/services/mailersend.utils").MailerSendUtils.verifyWebHook(
      Buffer.from(body),
      headers.signature,
      secret,
    ),
  "mercado-pago": ({ headers, secret, url }) =>
    require("mercadopago").WebhookSignatureValidator.validate({
      xSignature: headers["x-signature"],
      xRequestId: headers["x-request-id"],
      dataId: new URL(url).searchParams.get("data.id"),
      secret,
    }),
  messagebird: ({ body, headers, secret, url }) =>
    require("messagebird/lib/webhook-signature-jwt").verify(
      url,
      Buffer.from(body),
      headers["messagebird-signature-jwt"],
      Buffer.from(secret),
    ),
  metronome: ({ body, headers, secret }) =>
    webhooksOf("@metronome/sdk/resources/webhooks").verifySignature(body, headers, secret),
  "modern-treasury": ({ body, headers, secret }) =>
    webhooksOf("modern-treasury/resources/webhooks").validateSignature(body, headers, { key: secret }),
  mux: ({ body, headers, secret }) =>
    webhooksOf("@mux/mux-node/resources/webhooks/webhooks").verifySignature(body, headers, secret),
  onfido: ({ body, headers, secret }) =>
    new (require("@onfido/api").WebhookEventVerifier)(secret).readPayload(body, headers["x-sha2-signature"]),
  orb: ({ body, headers, secret }) =>
    webhooksOf("orb-billing/resources/webhooks").verifySignature(body, headers, secret),
  plivo: ({ body, headers, secret, url }) =>
    require("plivo/dist/utils/v3Security").validateV3Signature(
      "POST",
      url,
      headers["x-plivo-signature-v3-nonce"],
      secret,
      headers["x-plivo-signature-v3"],
      fieldsOf(body),
    ),
  polar: ({ body, headers, secret }) => require("@polar-sh/sdk/2026-04").webhooks.validateEvent(body, headers, secret),
  pusher: ({ body, headers, secret }) =>
    new (require("pusher"))({ appId: "unused", key: "sample", secret }).webhook({ headers, rawBody: body }).isValid(),
  qstash: ({ body, headers, secret, url }) =>
    new (require("@upstash/qstash").Receiver)({
      currentSigningKey: secret,
      nextSigningKey: secret,
      devMode: false,
    }).verify({ body, url, signature: headers["upstash-signature"] }),
  retell: ({ body, headers, secret }) =>
    require("retell-sdk/lib/webhook_auth").verify(body, secret, headers["x-retell-signature"]),
  sanity: ({ body, headers, secret }) =>
    require("@sanity/webhook").isValidSignature(body, headers["sanity-webhook-signature"], secret),
  smartcar: ({ body, headers, secret }) =>
    require("smartcar").verifyPayload(secret, headers["sc-signature"], JSON.parse(body)),
  stream: ({ body, headers, secret }) =>
    require("stream-chat").verifyAndParseWebhook(body, headers["x-signature"], secret),
  telnyx: ({ body, headers, secret }) =>
    new (require("telnyx/lib/webhooks").TelnyxWebhook)(secret).verify(body, headers),
  unit: ({ body, headers, secret }) =>
    new (require("@unit-finance/unit-node-sdk").Unit)("unused", "https://unit.invalid").webhooks.verify(
      headers["x-unit-signature"],
      secret,
      JSON.parse(body),
    ),
  webflow: ({ body, headers, secret }) =>
    new (require("webflow-api/wrapper/WebhooksClient").Client)({}).verifySignature({ headers, body, secret }),
  workos: ({ body, headers, secret }) =>
    new (require("@workos-inc/node").WorkOS)("sk_unused").webhooks.verifyHeader({
      payload: body,
      sigHeader: headers["workos-signature"],
      secret,
    }),
};

const verifiers = { ...lightVerifiers, ...heavyVerifiers };
const CHECK_NO_TIME = ["cashfree", "crisp", "mercado-pago", "replicate", "sanity", "webflow"];

export async function sdkAccepts({ source, secrets: [secret] }, each) {
  const body = textOf(each);
  const headers = Object.fromEntries(each.headers);
  const web = new Request(each.url, { method: each.method, headers, body });
  try {
    return (await verifiers[source]({ body, headers, secret, web, url: each.url })) !== false;
  } catch {
    return false;
  }
}

export function freezeClock() {
  beforeEach(() => vi.useFakeTimers({ toFake: ["Date"], now: NOW_MS }));
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
}

export function compareWithSdks(chosen) {
  describe.each(describeProviders().filter(({ name }) => name in chosen))("$name and $sdk", ({ name, resigns }) => {
    const { config, event, signs, tamper } = newSample(name);
    const genuine = event(INBOUND_URL, NOW_MS);
    const verdicts = async (each) => [await sdkAccepts(config, each), (await judge(each, config)).kind];

    test("agree on a genuine event, on one with another secret, and on a changed one", async () => {
      expect(await verdicts(genuine)).toEqual([true, "event"]);
      // The validator of SNS knows no topics.
      if (name !== "aws-sns")
        expect(await verdicts(newSample(name).event(INBOUND_URL, NOW_MS))).toEqual([false, "rejected"]);
      expect(await verdicts(withBody(genuine, tamper(textOf(genuine))))).toEqual(
        signs ? [false, "rejected"] : [true, "event"],
      );
    });

    if (!resigns) return;
    test("the SDK accepts a re-signed retry 18 hours later, during a rotation too", async () => {
      vi.setSystemTime(NOW_MS + 18 * 3600_000);
      expect(await sdkAccepts(config, genuine)).toBe(CHECK_NO_TIME.includes(name));
      const [current, next] = [config.secrets[0], newSample(name).config.secrets[0]];
      for (const secrets of [[current], [current, next], [next, current]]) {
        const retry = withHeaders(genuine, resign(genuine, { ...config, secrets }, Date.now()));
        expect(await sdkAccepts(config, retry)).toBe(true);
      }
    });
  });
}
