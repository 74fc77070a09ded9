import { body, bodyDigestWithout } from "../fields.ts";
import { flagOption } from "../options.ts";
import type { Provider } from "../provider.ts";
import { anyOf } from "../schemes/any-of.ts";
import { hashOf, sameDigest } from "../schemes/digest.ts";
import { hmac } from "../schemes/hmac.ts";
import type { Scheme } from "../schemes/scheme.ts";
import { DAY_OF_RETRIES_SECONDS, noSecretMatches, verified } from "../schemes/scheme.ts";
import { template } from "../schemes/signed-text.ts";

const V3 = "x-hubspot-signature-v3";
const LEGACY = "x-hubspot-signature";

const v3 = hmac({
  header: V3,
  encoding: "base64",
  // HubSpot decodes these twelve characters and no others.
  signs: template("{method}{url}{body}{timestamp}", (url) =>
    url.replace(/%(3A|2F|3F|40|21|24|27|28|29|2A|2C|3B)/gi, decodeURIComponent),
  ),
  time: {
    header: "x-hubspot-request-timestamp",
    format: "milliseconds",
    seconds: DAY_OF_RETRIES_SECONDS,
    pastOnly: true,
  },
});

const legacy: Scheme = {
  description: "a plain SHA-256 that includes the secret",
  isSigned: (message) => message.has(LEGACY) && !message.has(V3),
  verify(message, { secrets }) {
    const signsUrl = message.header("x-hubspot-signature-version") === "v2";
    const signed = signsUrl ? [message.method, message.url, message.body] : [message.body];
    const given = message.header(LEGACY) ?? "";
    const secret = secrets.find((candidate) => sameDigest(given, hashOf("sha256", [candidate, ...signed])));
    return secret
      ? verified(secret, ["body"])
      : noSecretMatches(`the ${LEGACY} header`, signsUrl ? message.url : undefined);
  },
};

const v3OrLegacy = anyOf(v3, legacy);

export const hubspot: Provider = {
  name: "hubspot",
  title: "HubSpot",
  scheme: v3,
  options: {
    allow_legacy_signatures: flagOption("Also accept v1 and v2 signatures, which sign no time. Off by default."),
  },
  configure: (options) => (options.allow_legacy_signatures === true ? v3OrLegacy : v3),
  knownBy: [V3, LEGACY],
  batch: "",
  eventType: body("subscriptionType"),
  // HubSpot does not promise that eventId is unique.
  eventId: bodyDigestWithout("attemptNumber"),
  about: {
    secret: "The app's client secret, on its Auth tab.",
    deadlineSeconds: 5,
    retries: "10 over 24 hours.",
    sdk: "@hubspot/api-client",
    vector: true,
    notes: "A handler that checks HubSpot's signature must check it against the relay's inbound URL.",
  },
};
