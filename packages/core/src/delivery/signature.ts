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

/** Null where so many secrets still sign that one would have to stop early. */
export function withRotatedSecret(config: DestinationConfig, nowMs: number): DestinationConfig | null {
  const retiringSecrets = [
    { secret: config.secret, untilMs: nowMs + SECRET_OVERLAP_MS },
    ...stillSigning(config, nowMs),
  ];
  return retiringSecrets.length > MAX_RETIRING_SECRETS
    ? null
    : { ...config, secret: newSigningSecret(), retiringSecrets };
}
