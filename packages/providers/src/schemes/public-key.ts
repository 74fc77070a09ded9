import { Buffer } from "node:buffer";
import { createPublicKey, type KeyObject, verify } from "node:crypto";
import { checkKey, findSecret, fromBase64, fromHex, type KeyFormat } from "./keys.ts";
import type { TimeWindow } from "./scheme.ts";
import { malformedHeader, missingHeader, noSecretMatches, type Scheme, verified } from "./scheme.ts";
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

export const ecdsaInBase64: KeyAlgorithm = {
  name: "ECDSA P-256 with SHA-256, in base64 DER,",
  hash: "sha256",
  key: {
    expected: "a P-256 public key in base64 or PEM",
    decode(secret) {
      const key = spkiKey(fromBase64(secret.replace(/-----(BEGIN|END) PUBLIC KEY-----|\s/g, "")));
      return key?.asymmetricKeyDetails?.namedCurve === "prime256v1" ? key : undefined;
    },
  },
  decodeSignature: fromBase64,
};

/** A public-key signature of a timestamp and then the body. Neither provider that sends one states a window. */
export function publicKey(algorithm: KeyAlgorithm, header: string, timeHeader: string): Scheme {
  const window: TimeWindow = { seconds: null };
  return {
    description: `${algorithm.name} of \`{timestamp}{body}\`, as \`${header}\`, with the time in \`${timeHeader}\``,
    window,
    isSigned: (message) => message.has(header),
    checkSecret: (secret) => checkKey(algorithm.key, secret),
    verify(message, config, { nowMs }) {
      const written = message.header(header);
      const timestamp = message.header(timeHeader);
      if (!written || !timestamp) return missingHeader(written ? timeHeader : header);
      const signature = algorithm.decodeSignature(written);
      if (!signature) return malformedHeader(header);
      const signed = Buffer.concat([Buffer.from(timestamp), message.body]);
      const secret = findSecret(config.secrets, algorithm.key, (key) =>
        isSignedBy(key, algorithm.hash, signed, signature),
      );
      if (!secret) return noSecretMatches(`the ${header} header`);
      return checkTime(timestamp, window, config, nowMs) ?? verified(secret, ["body"]);
    },
  };
}
