import type { Buffer } from "node:buffer";
import type { Message } from "../message.ts";
import { type Algorithm, type Chunks, type Encoding, hashOf, hmacOf, sameDigest } from "./digest.ts";
import { checkKey, findSecret, type KeyFormat, textKey } from "./keys.ts";
import { type Layout, prefixed } from "./layouts.ts";
import type { TimeWindow } from "./scheme.ts";
import { malformedHeader, missingHeader, noSecretMatches, rejected, type Scheme, verified } from "./scheme.ts";
import { type SignedText, template } from "./signed-text.ts";
import { checkTime, formatTime } from "./time.ts";

export interface HmacSpec {
  header: string;
  /** Other headers that may hold a signature, beside it or in its place. They are not re-signed. */
  alsoIn?: readonly string[];
  /** The bare signature unless given. */
  layout?: Layout;
  /** SHA-256 unless given. */
  algorithm?: Algorithm | undefined;
  /** For a provider that makes no HMAC, but hashes the signed text with the key after it. */
  appendsKey?: true;
  /** Hex unless given. */
  encoding?: Encoding | undefined;
  key?: KeyFormat;
  /** A string is a `template`. The body alone unless given. */
  signs?: string | SignedText;
  /** With no `header`, the layout holds the time. */
  time?: (TimeWindow & { header?: string }) | undefined;
}

interface Claim {
  signatures: string[];
  timestamp: string;
}

/** An HMAC in a header, which is what most providers send. */
export function hmac(spec: HmacSpec): Scheme {
  const { header, layout = prefixed(""), algorithm = "sha256", encoding = "hex", key = textKey, time } = spec;
  const { alsoIn = [], appendsKey, signs = "{body}" } = spec;
  const text = typeof signs === "string" ? template(signs) : signs;
  const headers = [header, ...alsoIn];
  const otherHeaders = [...(text.needs ?? []), ...(time?.header ? [time.header] : [])];
  const isSigned = (message: Message) => headers.some((name) => message.has(name));

  const sign = (chunks: Chunks, keyBytes: Buffer) =>
    appendsKey ? hashOf(algorithm, [...chunks, keyBytes], encoding) : hmacOf(algorithm, keyBytes, chunks, encoding);

  function readClaim(message: Message): Claim | undefined {
    const written = headers.map((name) => layout.read(message.header(name) ?? ""));
    const timestamp = (time?.header ? message.header(time.header) : written[0]?.timestamp) ?? "";
    const signatures = written
      .flatMap((each) => each.signatures)
      .filter(Boolean)
      .map((signature) => normalise(signature, encoding));
    return signatures.length > 0 && (timestamp || !time) ? { signatures, timestamp } : undefined;
  }

  function findSigner(chunks: Chunks, secrets: readonly string[], claim: Claim): string | undefined {
    return findSecret(secrets, key, (keyBytes) => {
      const expected = sign(chunks, keyBytes);
      return claim.signatures.some((signature) => sameDigest(signature, expected));
    });
  }

  const hash = algorithm.toUpperCase();
  const scheme: Scheme = {
    description:
      (appendsKey ? `${hash} of ${text.description} and the secret` : `HMAC-${hash} of ${text.description}`) +
      `, in ${encoding}, as \`${header}: ${layout.example}\`` +
      (time?.header ? `, with the time in \`${time.header}\`` : ""),
    headers: [...headers, ...otherHeaders],
    isSigned,
    checkSecret: (secret) => checkKey(key, secret),
    verify(message, config, { nowMs }) {
      const absent = isSigned(message) ? otherHeaders.find((name) => !message.has(name)) : header;
      if (absent) return missingHeader(absent);
      const claim = readClaim(message);
      if (!claim) return malformedHeader(header);
      const chunks = text.of(message, claim.timestamp);
      if (typeof chunks === "string") return rejected(chunks);
      const secret = findSigner(chunks, config.secrets, claim);
      if (!secret) return noSecretMatches(`the ${header} header`, text.hasUrl ? message.url : undefined);
      return (time && checkTime(claim.timestamp, time, config, nowMs)) ?? verified(secret, text.covers);
    },
  };
  if (!time) return scheme;

  return {
    ...scheme,
    window: time,
    resign(message, secrets, nowMs) {
      const claim = readClaim(message);
      if (!claim) return {};
      const timestamp = formatTime(nowMs, time, claim.timestamp);
      const [sent, fresh] = [text.of(message, claim.timestamp), text.of(message, timestamp)];
      if (typeof sent === "string" || typeof fresh === "string") return {};
      // The handler most likely holds the secret that the provider used, unless that one has been retired.
      const signer = secrets.length > 1 ? findSigner(sent, secrets, claim) : undefined;
      const signatures = [...new Set(signer ? [signer, ...secrets] : secrets)]
        .flatMap((secret) => key.decode(secret) ?? [])
        .map((keyBytes) => sign(fresh, keyBytes));
      if (signatures.length === 0) return {};
      return { [header]: layout.write(signatures, timestamp), ...(time.header && { [time.header]: timestamp }) };
    },
  };
}

/** Into the spelling that `node:crypto` writes. */
function normalise(signature: string, encoding: Encoding): string {
  if (encoding === "hex") return signature.toLowerCase();
  return encoding === "base64url" ? signature.replace(/={1,2}$/, "") : signature;
}
