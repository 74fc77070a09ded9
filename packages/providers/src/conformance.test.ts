import { describe, expect, test } from "vitest";
import { checkSourceConfig, credentialHeaders, describeProviders, resign } from "./index.ts";
import { providerNamed } from "./registry.ts";
import { INBOUND_URL, judge, NO_SOURCE, NOW_MS, textOf, withBody, withHeaders } from "./samples/harness.ts";
import { newSample, samples } from "./samples/index.ts";
import { request } from "./samples/sample.ts";

const EIGHTEEN_HOURS_MS = 18 * 3600_000;
const WINDOWS_S = {
  calendly: 90_000,
  clerk: 300,
  elevenlabs: 3600,
  gitlab: 300,
  hmac: 300,
  hubspot: 90_000,
  linear: 28_800,
  openai: 300,
  paddle: 300,
  anthropic: 300,
  "dodo-payments": 300,
  imagekit: 300,
  "incident-io": 300,
  increase: 300,
  lithic: 300,
  polar: 300,
  render: 300,
  revolut: 300,
  replicate: 300,
  resend: 300,
  slack: 90_000,
  "standard-webhooks": 300,
  stripe: 300,
  svix: 300,
  twitch: 90_000,
};
const PAST_ONLY = ["elevenlabs", "hubspot", "paddle", "slack", "stripe"];
/** These sign a time, but neither their retry schedule nor that each retry is signed afresh is known. */
const WITHOUT_WINDOW =
  `airwallex box buildkite cashfree cloudflare-stream cloudinary contentful crisp customer-io duffel finch
  front ghost klaviyo knock mercado-pago metronome moov mux orb persona recurly retell revenuecat sanity statsig tailscale
  tiktok webflow workos zendesk zoom`.split(/\s+/);
const RESIGNED = [...Object.keys(WINDOWS_S).filter((source) => source !== "linear"), ...WITHOUT_WINDOW];
/** Their tokens say when they expire. See schemes/guards.test.ts. */
const EXPIRING = ["livekit", "messagebird", "qstash"];
/** MailerSend is not detected. The others' answers need the secret, or for SNS a listed topic. */
const HANDSHAKE_NEEDS_SETUP = ["aws-sns", "linkedin", "mailersend", "smartcar", "x", "zoom"];

test("every source has a sample", () => {
  expect(samples.map(({ config }) => config.source).sort()).toEqual(describeProviders().map(({ name }) => name));
});

describe.each(samples.map((sample) => [sample.config.source, sample]))("%s", (source, sample) => {
  const { config, eventType, reply } = sample;
  const event = sample.event(INBOUND_URL, NOW_MS);
  const other = newSample(source);
  const missingProof = event.headers.get("authorization")?.startsWith("Basic ")
    ? {
        kind: "reply",
        reply: { status: 401, headers: { "www-authenticate": expect.stringMatching(/^Basic realm="/) } },
      }
    : { kind: "rejected", reason: expect.stringMatching(/header is missing|body has no/) };
  const identity = (signed) => (sample.identity === "none" ? null : { id: expect.any(String), signed });

  test("accepts its sample, with the type, id and reply", async () => {
    expect(checkSourceConfig(config)).toBeNull();
    expect(await judge(event, config)).toEqual({
      kind: "event",
      source,
      eventType,
      signatureValid: true,
      identity: identity(sample.identity === "signed"),
      reply,
    });
  });

  test("accepts any listed secret, and no other", async () => {
    for (const secrets of [
      [...config.secrets, ...other.config.secrets],
      [...other.config.secrets, ...config.secrets],
    ]) {
      expect(await judge(event, { ...config, secrets })).toMatchObject({ signatureValid: true });
    }
    const refused = await judge(event, other.config);
    expect(refused).toMatchObject({
      kind: "rejected",
      source,
      eventType,
      // No hint comes first, since the request is this provider's and the secret is well formed.
      reason: expect.stringMatching(/^No secret matches/),
    });
    for (const secret of [...config.secrets, ...other.config.secrets]) expect(refused.reason).not.toContain(secret);
  });

  test("says what is missing from an unsigned request", async () => {
    expect(await judge(request("POST", INBOUND_URL, {}, '{"a":1}'), config)).toMatchObject(missingProof);
  });

  test("with no secret, accepts the event and vouches for nothing", async () => {
    const unchecked = { kind: "event", eventType, signatureValid: null, identity: identity(false), reply };
    expect(await judge(event, { ...config, secrets: [] })).toEqual({ ...unchecked, source });
    const { detectedAs } = sample;
    expect(await judge(event, NO_SOURCE)).toMatchObject(
      detectedAs === source ? { ...unchecked, source } : { kind: "event", signatureValid: null, source: detectedAs },
    );
  });

  test.each(["GET", "HEAD"])("answers a bare %s with 200", async (method) => {
    expect(await judge(request(method, INBOUND_URL), config)).toEqual({ kind: "reply", reply: { status: 200 } });
  });

  if (sample.signs) {
    test("rejects a changed body", async () => {
      const changed = withBody(event, sample.tamper(textOf(event)));
      expect(await judge(changed, config)).toMatchObject({ kind: "rejected" });
    });
  } else if (providerNamed(source).scheme.credentialHeader || source === "token") {
    test("names the header that holds its credential", async () => {
      const masked = Object.fromEntries(credentialHeaders(config).map((name) => [name, undefined]));
      expect(await judge(withHeaders(event, masked), config)).toMatchObject(missingProof);
    });
  }

  if (sample.identity !== "none") {
    test("gives a retry the same id and another event another", async () => {
      const idOf = async (each) => (await judge(each, config)).identity.id;
      // Mailgun's retries keep their signature, which is the id.
      const retryMs = source === "mailgun" ? NOW_MS : NOW_MS - 5000;
      expect(await idOf(sample.event(INBOUND_URL, retryMs))).toBe(await idOf(event));
      expect(await idOf(sample.event(INBOUND_URL, NOW_MS, "sample-0002"))).not.toBe(await idOf(event));
    });
  }

  if (source in WINDOWS_S) {
    if (WINDOWS_S[source] > 1800) {
      test("has a signed id, which stops a replay inside its long window", () => {
        expect(sample.identity).toBe("signed");
      });
    }

    test("enforces its window to the second, unless the app widens it", async () => {
      const edgeMs = WINDOWS_S[source] * 1000;
      expect(await judge(event, config, { nowMs: NOW_MS + edgeMs })).toMatchObject({ signatureValid: true });
      const late = { nowMs: NOW_MS + edgeMs + 1000 };
      expect(await judge(event, config, late)).toMatchObject({ reason: expect.stringContaining("stale") });
      const widened = { ...config, options: { ...config.options, tolerance_s: WINDOWS_S[source] + 1 } };
      expect(checkSourceConfig(widened)).toBeNull();
      expect(await judge(event, widened, late)).toMatchObject({ signatureValid: true });
      expect(await judge(event, config, { nowMs: NOW_MS - edgeMs - 1000 })).toMatchObject(
        PAST_ONLY.includes(source) ? { signatureValid: true } : { reason: expect.stringContaining("future") },
      );
    });
  } else if (!EXPIRING.includes(source)) {
    test("accepts a late retry", async () => {
      expect(await judge(event, config, { nowMs: NOW_MS + EIGHTEEN_HOURS_MS })).toMatchObject({ signatureValid: true });
    });
  }

  const nowMs = NOW_MS + EIGHTEEN_HOURS_MS;
  if (RESIGNED.includes(source)) {
    const resignedWith = (secrets) => withHeaders(event, resign(event, { ...config, secrets }, nowMs));
    const strict = (each) => ({ ...each, options: { ...each.options, tolerance_s: 1 } });

    test("re-signs for the handler's secret before, during and after a rotation", async () => {
      for (const [secrets, handler] of [
        [config.secrets, config],
        [[...other.config.secrets, ...config.secrets], config],
        [other.config.secrets, other.config],
      ]) {
        expect(await judge(resignedWith(secrets), strict(handler), { nowMs })).toMatchObject({ signatureValid: true });
      }
    });

    test("re-signs nothing without a secret, or for another provider's event", () => {
      expect(resign(event, { ...config, secrets: [] }, nowMs)).toEqual({});
      expect(resign(newSample("github").event(INBOUND_URL, NOW_MS), config, nowMs)).toEqual({});
    });
  } else {
    test("is not re-signed", () => expect(resign(event, config, nowMs)).toEqual({}));
  }

  if (sample.handshake) {
    test("answers its handshake", async () => {
      const { request: handshake, ...expected } = sample.handshake(INBOUND_URL, NOW_MS);
      expect(await judge(handshake, config)).toEqual({ kind: "reply", ...expected });
      if (HANDSHAKE_NEEDS_SETUP.includes(source)) return;
      expect(await judge(handshake, NO_SOURCE)).toEqual({ kind: "reply", ...expected });
    });
  }
});

test.each(["aws-sns", "discord", "discord-events", "front", "line", "slack", "twitch", "xero", "zoom"])(
  "%s refuses a handshake signed with another secret",
  async (source) => {
    const handshake = newSample(source).handshake(INBOUND_URL, NOW_MS).request;
    expect(await judge(handshake, newSample(source).config)).toMatchObject({ kind: "rejected" });
  },
);
