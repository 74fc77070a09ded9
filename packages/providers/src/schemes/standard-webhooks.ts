import { Buffer } from "node:buffer";
import { createHash, type KeyObject } from "node:crypto";
import type { Field } from "../fields.ts";
import type { Message } from "../message.ts";
import { textOption } from "../options.ts";
import type { InspectionContext, SourceConfig } from "../types.ts";
import { hmac } from "./hmac.ts";
import { findSecret, fromBase64, type KeyFormat } from "./keys.ts";
import { MAX_SIGNATURES_PER_HEADER } from "./layouts.ts";
import { ed25519Key, isSignedBy } from "./public-key.ts";
import type { TimeWindow } from "./scheme.ts";
import { missingHeader, noSecretMatches, rejected, type Scheme, type Verdict, verified } from "./scheme.ts";
import { checkTime } from "./time.ts";

/** The same three headers go by two prefixes. */
type Prefix = "webhook" | "svix";

const window: TimeWindow = { seconds: 300 };
/** Each hashes the whole body again. A sender has one key, or two while it changes them. */
const MAX_V1A_SIGNATURES = 3;
const MESSAGE_ID = "message id";

// A `whpk_` key, which anyone may know, can never become an HMAC key: without `whsec_`, an underscore is not base64.
// Supabase shows a secret behind the version of its signatures, as `v1,whsec_…`.
const sharedKey: KeyFormat = {
  expected: "whsec_ and then base64",
  decode(secret) {
    const prefixed = /^(?:v1,)?whsec_(.*)$/s.exec(secret)?.[1];
    return fromBase64(prefixed?.replaceAll("-", "+").replaceAll("_", "/") ?? secret);
  },
};

const publicKey: KeyFormat<KeyObject> = {
  expected: "whpk_ and then 32 bytes in base64",
  decode: (secret) => ed25519Key(fromBase64(/^(?:v[12]a,)?whpk_(.*)$/s.exec(secret)?.[1] ?? "")),
};

export const endpointIdOption = textOption("The endpoint's id, which `v2a` signatures cover.");

function signaturesOf(version: string, value = ""): string[] {
  // The standard puts a space between signatures. Supabase, and a repeated header, put a comma too.
  const entries = value.split(/,? /, MAX_SIGNATURES_PER_HEADER);
  return entries.filter((entry) => entry.startsWith(`${version},`)).map((entry) => entry.slice(version.length + 1));
}

function symmetricScheme(prefix: Prefix): Scheme {
  return hmac({
    header: `${prefix}-signature`,
    layout: {
      example: "v1,<signature>",
      read: (value) => ({ signatures: signaturesOf("v1", value) }),
      write: (signatures) => signatures.map((signature) => `v1,${signature}`).join(" "),
    },
    encoding: "base64",
    key: sharedKey,
    signs: `{header:${prefix}-id}.{timestamp}.{body}`,
    time: { ...window, header: `${prefix}-timestamp` },
  });
}

const symmetric = { webhook: symmetricScheme("webhook"), svix: symmetricScheme("svix") };

/** One choice for the signature and the id alike, so that an unsigned id cannot ride beside a signed one. */
function prefixOf(message: Message): Prefix {
  return message.has("svix-signature") ? "svix" : "webhook";
}

function verifyAsymmetric(message: Message, config: SourceConfig, { nowMs }: InspectionContext): Verdict | undefined {
  const prefix = prefixOf(message);
  const header = `${prefix}-signature`;
  const v1a = signaturesOf("v1a", message.header(header)).slice(0, MAX_V1A_SIGNATURES);
  const v2a = signaturesOf("v2a", message.header(header));
  if (v1a.length + v2a.length === 0) return undefined;
  const id = message.header(`${prefix}-id`);
  const timestamp = message.header(`${prefix}-timestamp`);
  if (!id || !timestamp) return missingHeader(id ? `${prefix}-timestamp` : `${prefix}-id`);

  const content = Buffer.concat([Buffer.from(`${id}.${timestamp}.`), message.body]);
  const claims = v1a.map((signature) => ({ signature, signed: content }));
  const endpointId = endpointIdOption.parse(config.options.endpoint_id);
  if (endpointId) {
    const signed = createHash("sha256").update(`${endpointId}.`).update(content).digest();
    claims.push(...v2a.map((signature) => ({ signature, signed })));
  }
  if (claims.length === 0) return rejected("A v2a signature needs provider_options.endpoint_id.");
  const secret = findSecret(config.secrets, publicKey, (key) =>
    claims.some(({ signature, signed }) => isSignedBy(key, null, signed, Buffer.from(signature, "base64"))),
  );
  if (!secret) return noSecretMatches(`the ${header} header`);
  return checkTime(timestamp, window, config, nowMs) ?? verified(secret, []);
}

export const standardScheme: Scheme = {
  description:
    "Standard Webhooks: HMAC-SHA256 (`v1`) or Ed25519 (`v1a`) of `{id}.{timestamp}.{body}`, " +
    "in `webhook-*` or `svix-*` headers",
  family: "standard-webhooks",
  window,
  headers: Object.values(symmetric).flatMap(({ headers = [] }) => headers),
  isSigned: (message) => message.has(`${prefixOf(message)}-signature`),
  checkSecret: (secret) =>
    sharedKey.decode(secret) || publicKey.decode(secret)
      ? undefined
      : `must be ${sharedKey.expected}, or ${publicKey.expected}`,
  async verify(message, config, context) {
    if (!standardScheme.isSigned(message)) return missingHeader("webhook-signature or svix-signature");
    const byHmac = await symmetric[prefixOf(message)].verify(message, config, context);
    const verdict = byHmac.kind === "verified" ? byHmac : (verifyAsymmetric(message, config, context) ?? byHmac);
    return verdict.kind === "verified" ? verified(verdict.secret, ["body", MESSAGE_ID]) : verdict;
  },
  resign(message, secrets, nowMs) {
    // A sender that uses both prefixes needs both refreshed, but only the id that was verified may be signed.
    const prefixes = (["webhook", "svix"] as const).filter(
      (prefix) => message.header(`${prefix}-id`) === standardId.read(message),
    );
    return Object.assign({}, ...prefixes.map((prefix) => symmetric[prefix].resign?.(message, secrets, nowMs)));
  },
};

/** Half of a key pair is never text to sign with, since the public half is no secret. */
const KEY_PAIR = /wh[ps]k_|-----BEGIN/;
const asText = (secret: string) => (KEY_PAIR.test(secret) ? [] : [`whsec_${Buffer.from(secret).toString("base64")}`]);

/** Also takes the secret's text as the key, as Polar and some others do, even with a secret that is base64. */
export const anyStandardScheme: Scheme = {
  ...standardScheme,
  checkSecret: (secret) => (KEY_PAIR.test(secret) ? standardScheme.checkSecret?.(secret) : undefined),
  async verify(message, config, context) {
    const secrets = [...config.secrets, ...config.secrets.flatMap(asText)];
    return standardScheme.verify(message, { ...config, secrets }, context);
  },
  // Which form the handler uses is not known either, and it accepts any one signature of the list.
  resign: (message, secrets, nowMs) =>
    standardScheme.resign?.(message, [...secrets, ...secrets.flatMap(asText)], nowMs) ?? {},
};

export const standardId: Field = {
  description: "header `webhook-id` or `svix-id`",
  parts: [MESSAGE_ID],
  read(message) {
    const unsigned = standardScheme.isSigned(message) ? undefined : message.header("svix-id");
    return message.header(`${prefixOf(message)}-id`) ?? unsigned;
  },
};
