import { randomBytes } from "node:crypto";
import { describe, expect, test } from "vitest";
import { checkSourceConfig, describeProviders, resign } from "./index.ts";
import { INBOUND_URL, judge, NOW_MS, withHeaders } from "./samples/harness.ts";
import { newSample } from "./samples/index.ts";
import { FORM, request } from "./samples/sample.ts";
import {
  adyenValidator,
  compareWithSdks,
  freezeClock,
  heavyVerifiers,
  lightVerifiers,
  require,
  sdkAccepts,
} from "./sdks.fixture.ts";

freezeClock();
compareWithSdks(lightVerifiers);

test("an SDK is claimed for exactly the providers that are compared with one", () => {
  const claimed = describeProviders().filter(({ sdk }) => sdk);
  expect(claimed.map(({ name }) => name)).toEqual(Object.keys({ ...lightVerifiers, ...heavyVerifiers }).sort());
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
