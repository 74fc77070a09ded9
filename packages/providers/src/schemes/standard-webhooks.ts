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
const MESSAGE_ID = "message id";

// An underscore is not base64, so a `whpk_` key, which anyone may know, can never become an HMAC key.
const sharedKey: KeyFormat = {
  expected: "whsec_ and then base64",
  decode: (secret) => fromBase64(secret.replace(/^whsec_/, "")),
};

const publicKey: KeyFormat<KeyObject> = {
  expected: "whpk_ and then 32 bytes in base64",
  decode: (secret) => (secret.startsWith("whpk_") ? ed25519Key(fromBase64(secret.slice("whpk_".length))) : undefined),
};

export const endpointIdOption = textOption("The endpoint's id, which `v2a` signatures cover.");

function signaturesOf(version: string, value = ""): string[] {
  const entries = value.split(" ", MAX_SIGNATURES_PER_HEADER);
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
  const v1a = signaturesOf("v1a", message.header(header));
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
  window,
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

export const standardId: Field = {
  description: "header `webhook-id` or `svix-id`",
  parts: [MESSAGE_ID],
  read(message) {
    const unsigned = standardScheme.isSigned(message) ? undefined : message.header("svix-id");
    return message.header(`${prefixOf(message)}-id`) ?? unsigned;
  },
};
