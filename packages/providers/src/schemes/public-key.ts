import { Buffer } from "node:buffer";
import { createPublicKey, type KeyObject, verify } from "node:crypto";
import { checkKey, findSecret, fromBase64, fromHex, type KeyFormat } from "./keys.ts";
import type { TimeWindow } from "./scheme.ts";
import { malformedHeader, missingHeader, noSecretMatches, type Scheme, verified } from "./scheme.ts";
import { template } from "./signed-text.ts";
import { checkTime } from "./time.ts";

const ED25519_KEY_BYTES = 32;
const ED25519_SPKI_PREFIX = Buffer.from("302a300506032b6570032100", "hex");

function spkiKey(der: Buffer | undefined): KeyObject | undefined {
  try {
    return der && createPublicKey({ key: der, format: "der", type: "spki" });
  } catch {
    return undefined;
  }
}

export function ed25519Key(raw: Buffer | undefined): KeyObject | undefined {
  return raw?.length === ED25519_KEY_BYTES ? spkiKey(Buffer.concat([ED25519_SPKI_PREFIX, raw])) : undefined;
}

/** `hash` is null for Ed25519, which has its own. */
export function isSignedBy(key: KeyObject, hash: string | null, signed: Buffer, signature: Buffer): boolean {
  try {
    return verify(hash, signed, key, signature);
  } catch {
    // workerd throws on some malformed signatures where Node answers false.
    return false;
  }
}

interface KeyAlgorithm {
  name: string;
  hash: string | null;
  key: KeyFormat<KeyObject>;
  decodeSignature(text: string): Buffer | undefined;
}

export const ed25519InHex: KeyAlgorithm = {
  name: "Ed25519, in hex,",
  hash: null,
  key: { expected: "the public key, 64 hexadecimal digits", decode: (secret) => ed25519Key(fromHex(secret)) },
  decodeSignature: fromHex,
};

export const ed25519InBase64: KeyAlgorithm = {
  name: "Ed25519, in base64,",
  hash: null,
  key: { expected: "the public key, 32 bytes in base64", decode: (secret) => ed25519Key(fromBase64(secret)) },
  decodeSignature: fromBase64,
};

/** With or without its PEM lines, and whatever a form field has done to its line breaks. */
export function pemKey(secret: string): KeyObject | undefined {
  return spkiKey(fromBase64(secret.replace(/-----(BEGIN|END) PUBLIC KEY-----|\s/g, "")));
}

function keyThat(fits: (key: KeyObject) => boolean, expected: string): KeyFormat<KeyObject> {
  return {
    expected,
    decode(secret) {
      const key = pemKey(secret);
      return key && fits(key) ? key : undefined;
    },
  };
}

export const ecdsaInBase64: KeyAlgorithm = {
  name: "ECDSA P-256 with SHA-256, in base64 DER,",
  hash: "sha256",
  key: keyThat((key) => key.asymmetricKeyDetails?.namedCurve === "prime256v1", "a P-256 public key in base64 or PEM"),
  decodeSignature: fromBase64,
};

export const rsaInBase64: KeyAlgorithm = {
  name: "RSA with SHA-256, in base64,",
  hash: "sha256",
  key: keyThat((key) => key.asymmetricKeyType === "rsa", "an RSA public key in base64 or PEM"),
  decodeSignature: fromBase64,
};

interface PublicKeySpec {
  algorithm: KeyAlgorithm;
  header: string;
  /** A `template`. */
  signs: string;
  time?: TimeWindow & { header: string };
}

/** A signature in a header, checked with a public key that is the app's secret. */
export function publicKey({ algorithm, header, signs, time }: PublicKeySpec): Scheme {
  const text = template(signs);
  const headers = [header, ...(text.needs ?? []), ...(time ? [time.header] : [])];
  return {
    description: `${algorithm.name} of ${text.description}, as \`${header}\`${time ? `, with the time in \`${time.header}\`` : ""}`,
    ...(time && { window: time }),
    headers,
    isSigned: (message) => message.has(header),
    checkSecret: (secret) => checkKey(algorithm.key, secret),
    verify(message, config, { nowMs }) {
      const absent = headers.find((name) => !message.has(name));
      if (absent) return missingHeader(absent);
      const signature = algorithm.decodeSignature(message.header(header) ?? "");
      if (!signature) return malformedHeader(header);
      const timestamp = (time && message.header(time.header)) ?? "";
      const chunks = text.of(message, timestamp);
      const signed = Buffer.concat(chunks.map((chunk) => (typeof chunk === "string" ? Buffer.from(chunk) : chunk)));
      const secret = findSecret(config.secrets, algorithm.key, (key) =>
        isSignedBy(key, algorithm.hash, signed, signature),
      );
      if (!secret) return noSecretMatches(`the ${header} header`);
      return (time && checkTime(timestamp, time, config, nowMs)) ?? verified(secret, text.covers);
    },
  };
}
