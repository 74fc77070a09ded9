import { Buffer } from "node:buffer";
import { createHmac } from "node:crypto";
import type { DestinationConfig } from "../sealing/records.ts";
import { newSigningSecret } from "../tokens.ts";
import { HOUR_MS } from "../units.ts";

/** A replaced secret still signs for this long, which gives its handler time to be deployed. */
const SECRET_OVERLAP_MS = 24 * HOUR_MS;
/** Each adds a signature to every request. */
export const MAX_RETIRING_SECRETS = 10;

const stillSigning = (config: DestinationConfig, nowMs: number) =>
  config.retiringSecrets.filter(({ untilMs }) => untilMs > nowMs);

/** The value of `AnyHook-Signature`. */
export function signatureHeader(config: DestinationConfig, body: Uint8Array, nowMs: number): string {
  const time = Math.floor(nowMs / 1000);
  const signatures = [config, ...stillSigning(config, nowMs)].map(
    ({ secret }) => `v1=${createHmac("sha256", secret).update(`${time}.`).update(body).digest("hex")}`,
  );
  return `t=${time},${signatures.join(",")}`;
}

export const STANDARD_WEBHOOKS_HEADERS = ["webhook-id", "webhook-timestamp", "webhook-signature"];

/** The key in a secret of the Standard Webhooks form: `whsec_`, then padded base64. Null for any other secret. */
export function standardWebhooksKey(secret: string): Buffer | null {
  const [, base64] = /^whsec_([A-Za-z\d+/]+={0,2})$/.exec(secret) ?? [];
  return base64 && base64.length % 4 === 0 ? Buffer.from(base64, "base64") : null;
}

/** Nothing, unless the destination asks for them. */
export function standardWebhooksHeaders(
  config: DestinationConfig,
  id: string,
  body: Uint8Array,
  nowMs: number,
): Record<string, string> | undefined {
  if (config.signature !== "standard-webhooks") return undefined;
  const time = `${Math.floor(nowMs / 1000)}`;
  const signatures = [config, ...stillSigning(config, nowMs)]
    .map(({ secret }) => standardWebhooksKey(secret))
    .filter((key) => key !== null)
    .map((key) => `v1,${createHmac("sha256", key).update(`${id}.${time}.`).update(body).digest("base64")}`);
  return { "webhook-id": id, "webhook-timestamp": time, "webhook-signature": signatures.join(" ") };
}

/** Null where so many secrets still sign that one would have to stop early. */
export function withRotatedSecret(
  config: DestinationConfig,
  nowMs: number,
  secret = newSigningSecret(),
): DestinationConfig | null {
  const retiringSecrets = [
    { secret: config.secret, untilMs: nowMs + SECRET_OVERLAP_MS },
    ...stillSigning(config, nowMs).filter((retiring) => retiring.secret !== secret),
  ];
  return retiringSecrets.length > MAX_RETIRING_SECRETS ? null : { ...config, secret, retiringSecrets };
}
