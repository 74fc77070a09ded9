import type { Buffer } from "node:buffer";
import type { Message } from "../message.ts";
import { type Algorithm, type Encoding, hmacOf, sameDigest } from "./digest.ts";
import { checkKey, findSecret, type KeyFormat, textKey } from "./keys.ts";
import { type Layout, prefixed } from "./layouts.ts";
import type { TimeWindow } from "./scheme.ts";
import { malformedHeader, missingHeader, noSecretMatches, type Scheme, verified } from "./scheme.ts";
import { checkTime, formatTime } from "./time.ts";

export interface HmacSpec {
  header: string;
  /** The bare signature unless given. */
  layout?: Layout;
  /** SHA-256 unless given. */
  algorithm?: Algorithm | undefined;
  /** Hex unless given. */
  encoding?: Encoding | undefined;
  key?: KeyFormat;
  /** Text with `{body}`, `{timestamp}`, `{method}`, `{url}` and `{header:name}` in it. The body alone unless given. */
  signs?: string;
  /** With no `header`, the layout holds the time. */
  time?: (TimeWindow & { header?: string }) | undefined;
  /** For a provider that signs the URL in some other form than it sends it. */
  rewriteUrl?(url: string): string;
}

export const PLACEHOLDER = /(\{(?:body|timestamp|method|url|header:[a-z0-9_.-]+)\})/;

/** An HMAC in a header, which is what most providers send. */
export function hmac(spec: HmacSpec): Scheme {
  const { header, layout = prefixed(""), algorithm = "sha256", encoding = "hex", key = textKey, time } = spec;
  const { signs = "{body}", rewriteUrl = (url) => url } = spec;
  const pieces = signs.split(PLACEHOLDER).filter(Boolean);
  const signedHeaders = pieces.flatMap((piece) => headerIn(piece) ?? []);
  const requiredHeaders = [header, ...signedHeaders, ...(time?.header ? [time.header] : [])];
  const covers = ["body", ...signedHeaders];

  function sign(message: Message, keyBytes: Buffer, timestamp: string): string {
    const chunks = pieces.map((piece) => {
      if (piece === "{body}") return message.body;
      if (piece === "{timestamp}") return timestamp;
      if (piece === "{method}") return message.method;
      if (piece === "{url}") return rewriteUrl(message.url);
      const name = headerIn(piece);
      return name ? (message.header(name) ?? "") : piece;
    });
    return hmacOf(algorithm, keyBytes, chunks, encoding);
  }

  function readClaim(message: Message): Claim | undefined {
    const written = layout.read(message.header(header) ?? "");
    const timestamp = (time?.header ? message.header(time.header) : written.timestamp) ?? "";
    const signatures = written.signatures.filter(Boolean).map((signature) => normalise(signature, encoding));
    return signatures.length > 0 && (timestamp || !time) ? { signatures, timestamp } : undefined;
  }

  function findSigner(message: Message, secrets: readonly string[], claim: Claim): string | undefined {
    return findSecret(secrets, key, (keyBytes) => {
      const expected = sign(message, keyBytes, claim.timestamp);
      return claim.signatures.some((signature) => sameDigest(signature, expected));
    });
  }

  const scheme: Scheme = {
    description:
      `HMAC-${algorithm.toUpperCase()} of \`${signs}\`, in ${encoding}, as \`${header}: ${layout.example}\`` +
      (time?.header ? `, with the time in \`${time.header}\`` : ""),
    isSigned: (message) => message.has(header),
    checkSecret: (secret) => checkKey(key, secret),
    verify(message, config, { nowMs }) {
      const absent = requiredHeaders.find((name) => !message.has(name));
      if (absent) return missingHeader(absent);
      const claim = readClaim(message);
      if (!claim) return malformedHeader(header);
      const secret = findSigner(message, config.secrets, claim);
      if (!secret) return noSecretMatches(`the ${header} header`, pieces.includes("{url}") ? message.url : undefined);
      return (time && checkTime(claim.timestamp, time, config, nowMs)) ?? verified(secret, covers);
    },
  };
  if (!time) return scheme;

  return {
    ...scheme,
    window: time,
    resign(message, secrets, nowMs) {
      const claim = readClaim(message);
      if (!claim) return {};
      // The handler most likely holds the secret that the provider used, unless that one has been retired.
      const signer = secrets.length > 1 ? findSigner(message, secrets, claim) : undefined;
      const timestamp = formatTime(nowMs, time);
      const signatures = [...new Set(signer ? [signer, ...secrets] : secrets)]
        .flatMap((secret) => key.decode(secret) ?? [])
        .map((keyBytes) => sign(message, keyBytes, timestamp));
      if (signatures.length === 0) return {};
      return { [header]: layout.write(signatures, timestamp), ...(time.header && { [time.header]: timestamp }) };
    },
  };
}

interface Claim {
  signatures: string[];
  timestamp: string;
}

function headerIn(piece: string): string | undefined {
  return piece.startsWith("{header:") ? piece.slice("{header:".length, -1) : undefined;
}

/** Into the spelling that `node:crypto` writes. */
function normalise(signature: string, encoding: Encoding): string {
  if (encoding === "hex") return signature.toLowerCase();
  return encoding === "base64url" ? signature.replace(/={1,2}$/, "") : signature;
}
