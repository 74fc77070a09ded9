import { Buffer } from "node:buffer";
import { X509Certificate } from "node:crypto";
import { compactVerify, decodeProtectedHeader, importSPKI } from "jose";
import { type JsonValue, readJson } from "../body/json.ts";
import type { Message } from "../message.ts";
import type { Option } from "../options.ts";
import { hashOf } from "./digest.ts";
import { missingField } from "./in-body.ts";
import { noSecretMatches, rejected, type Scheme, verified } from "./scheme.ts";

/** The SHA-256 of Apple Root CA - G3. */
const APPLE_ROOT = "63343abfb89a6a03ebb57e9b3f5fa7be7c4f5c756f3017b3a8c488c3653e9179";
/** 1.2.840.113635.100.6.11.1 and 1.2.840.113635.100.6.2.1. Without them, any developer's certificate could sign. */
const RECEIPT_SIGNER_OID = "2a864886f76364060b01";
const INTERMEDIATE_OID = "2a864886f76364060201";
/** A notification is about 20 KB, and is decoded before it is known to be genuine. */
const MAX_BODY_BYTES = 256 * 1024;
const SUBJECTS = ["data", "summary", "externalPurchaseToken", "appData"];

export const rootOption: Option<string> = {
  description: "The SHA-256 fingerprint of a root certificate to trust in place of Apple Root CA - G3.",
  expected: "64 hexadecimal digits",
  parse(value) {
    const digits = typeof value === "string" ? value.replaceAll(":", "").toLowerCase() : "";
    return /^[0-9a-f]{64}$/.test(digits) ? digits : undefined;
  },
};

/** Only as the body's one field, since nothing would sign another. */
function tokenOf(message: Message): string | undefined {
  if (message.body.length > MAX_BODY_BYTES) return undefined;
  const [, second] = message.json()?.entries() ?? [];
  return second ? undefined : message.string("signedPayload");
}

/** What the token says, whether or not it is genuine. */
export function notificationOf(message: Message): JsonValue | undefined {
  const payload = tokenOf(message)?.split(".", 2)[1];
  return payload ? readJson(Buffer.from(payload, "base64url")) : undefined;
}

export const appStoreScheme: Scheme = {
  description: "a JWS (ES256) in the body's `signedPayload`, under a chain of certificates that ends at Apple's root",
  inBody: true,
  isSigned: (message) => !!tokenOf(message),
  async verify(message, { secrets, options }, { nowMs }) {
    const token = tokenOf(message);
    if (!token) return missingField("signedPayload");
    try {
      const signer = signerOf(token, rootOption.parse(options.root_fingerprint) ?? APPLE_ROOT, nowMs);
      if (!signer) return rejected("The signedPayload's certificates are not the App Store's, or have expired.");
      const pem = signer.publicKey.export({ type: "spki", format: "pem" }).toString();
      await compactVerify(token, await importSPKI(pem, "ES256"), { algorithms: ["ES256"] });
    } catch {
      return rejected("The signedPayload is malformed, or its signature does not match its certificate.");
    }
    const notification = notificationOf(message);
    const bundleId = SUBJECTS.map((name) => notification?.at(`${name}.bundleId`)?.scalar()).find(Boolean);
    return bundleId && secrets.includes(bundleId)
      ? verified(bundleId, ["body"])
      : noSecretMatches("the notification's bundleId");
  },
};

function signerOf(token: string, rootFingerprint: string, nowMs: number): X509Certificate | undefined {
  const { x5c } = decodeProtectedHeader(token);
  if (!Array.isArray(x5c) || x5c.length !== 3) return undefined;
  const [leaf, intermediate, root] = x5c.map((text) => new X509Certificate(Buffer.from(text, "base64")));
  if (!leaf || !intermediate || !root || hashOf("sha256", [Buffer.from(root.raw)]) !== rootFingerprint)
    return undefined;
  const isCurrent = (each: X509Certificate) => Date.parse(each.validFrom) <= nowMs && nowMs <= Date.parse(each.validTo);
  const isTrusted =
    intermediate.verify(root.publicKey) &&
    intermediate.ca &&
    leaf.verify(intermediate.publicKey) &&
    extensionsOf(intermediate).includes(INTERMEDIATE_OID) &&
    extensionsOf(leaf).includes(RECEIPT_SIGNER_OID) &&
    [leaf, intermediate, root].every(isCurrent);
  return isTrusted ? leaf : undefined;
}

/** The ids of a genuine certificate's extensions, in hex, which `node:crypto` does not list. They are its last field. */
function extensionsOf({ raw }: X509Certificate): (string | undefined)[] {
  const [certificate] = contentsOf(Buffer.from(raw));
  const [signedPart] = contentsOf(certificate);
  const [extensions] = contentsOf(contentsOf(signedPart).at(-1));
  return contentsOf(extensions).map((extension) => contentsOf(extension)[0]?.toString("hex"));
}

/** The contents of each DER value in a row of them. */
function contentsOf(der: Buffer | undefined): Buffer[] {
  const contents: Buffer[] = [];
  for (let at = 0; der && at < der.length; ) {
    const first = der.readUInt8(at + 1);
    const lengthBytes = first < 0x80 ? 0 : first - 0x80;
    const start = at + 2 + lengthBytes;
    at = start + (lengthBytes ? der.readUIntBE(at + 2, lengthBytes) : first);
    contents.push(der.subarray(start, at));
  }
  return contents;
}
