import { Buffer } from "node:buffer";
import { createPublicKey, type KeyObject, X509Certificate } from "node:crypto";
import type { InspectionContext } from "../types.ts";
import { rejected, type Verdict } from "./scheme.ts";

/** SNS waits 15 s, and a subscription needs two fetches. */
export const FETCH_DEADLINE_MS = 5000;
const MAX_CERTIFICATE_BYTES = 32 * 1024;
const MAX_CERTIFICATE_URL_CHARS = 512;
export const MAX_CACHED_CERTIFICATES = 64;
export const CERTIFICATE_CACHE_MS = 6 * 60 * 60 * 1000;

/** Plain data, because a Worker may not share an I/O object or a pending promise between requests. */
interface Certificate {
  publicKeyPem: string;
  subject: string;
  validFromMs: number;
  validToMs: number;
  fetchedAtMs: number;
}

export interface CertificateRules {
  /** Matches the whole URL as written, so that no parser can read another host into it. */
  url: RegExp;
  subject?: RegExp;
}

const cache = new Map<string, Certificate>();

/** The key of the certificate at `url`. Trust rests on TLS to the provider's own host, not on the certificate's chain. */
export async function certificateKey(
  url: string,
  rules: CertificateRules,
  context: InspectionContext,
): Promise<{ kind: "key"; key: KeyObject } | Verdict> {
  if (url.length > MAX_CERTIFICATE_URL_CHARS || !rules.url.test(url)) {
    return rejected("The certificate's URL is not one of the provider's own.");
  }
  let certificate: Certificate;
  try {
    certificate = await cachedCertificate(url, context);
  } catch (error) {
    return { kind: "unavailable", reason: `The certificate at ${url} could not be read: ${String(error)}` };
  }
  if (!(certificate.validFromMs <= context.nowMs && context.nowMs <= certificate.validToMs)) {
    return rejected(`The certificate at ${url} was not valid when the request arrived.`);
  }
  if (rules.subject && !rules.subject.test(certificate.subject)) {
    return rejected(`The certificate at ${url} is not in the provider's name.`);
  }
  return { kind: "key", key: createPublicKey(certificate.publicKeyPem) };
}

async function cachedCertificate(url: string, context: InspectionContext): Promise<Certificate> {
  const cached = cache.get(url);
  if (cached && context.nowMs - cached.fetchedAtMs < CERTIFICATE_CACHE_MS) return cached;

  const parsed = new X509Certificate(await readCapped(await fetchFromProvider(url, context)));
  const certificate = {
    publicKeyPem: parsed.publicKey.export({ type: "spki", format: "pem" }).toString(),
    subject: parsed.subject,
    validFromMs: Date.parse(parsed.validFrom),
    validToMs: Date.parse(parsed.validTo),
    fetchedAtMs: context.nowMs,
  };
  cache.delete(url);
  cache.set(url, certificate);
  const [oldest] = cache.keys();
  if (oldest && cache.size > MAX_CACHED_CERTIFICATES) cache.delete(oldest);
  return certificate;
}

/** A GET under a deadline that also covers the body. Anything but a 2xx throws, a redirect included. */
export async function fetchFromProvider(url: string, { fetch }: InspectionContext): Promise<Response> {
  const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(FETCH_DEADLINE_MS) });
  if (response.ok) return response;
  await response.body?.cancel();
  throw new Error(`the answer was ${response.status}`);
}

async function readCapped(response: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let totalBytes = 0;
  for await (const chunk of response.body ?? []) {
    totalBytes += chunk.length;
    if (totalBytes > MAX_CERTIFICATE_BYTES) throw new Error(`the answer was over ${MAX_CERTIFICATE_BYTES} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
