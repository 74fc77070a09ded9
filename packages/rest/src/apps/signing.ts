// How a destination's deliveries are signed, between the API and what is stored.
import {
  type DestinationConfig,
  MAX_RETIRING_SECRETS,
  newSigningSecret,
  RelayError,
  STANDARD_WEBHOOKS_HEADERS,
  standardWebhooksKey,
  withRotatedSecret,
} from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import { invalid } from "../input/parse.ts";

const MIN_SECRET_CHARS = 24;
const MAX_SECRET_CHARS = 512;

export const signingOptions = z.object({
  signing_secret: z
    .string()
    .trim()
    .min(MIN_SECRET_CHARS, `must be at least ${MIN_SECRET_CHARS} characters long`)
    .max(MAX_SECRET_CHARS)
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), "must be printable text, on one line")
    .meta({ description: "Your own, in place of a generated one. Changing it is a rotation." }),
  signature: z
    .enum(["anyhook", "standard-webhooks"])
    .meta({ description: "standard-webhooks also sends webhook-id, webhook-timestamp and webhook-signature." }),
});

type Given = Partial<z.output<typeof signingOptions>> & { headers?: Record<string, string> | null };
type Signing = Pick<DestinationConfig, "secret" | "retiringSecrets" | "signature">;

export const secretHint = (secret: string) => `${secret.startsWith("whsec_") ? "whsec_" : ""}…${secret.slice(-4)}`;

/** With this secret, or else a new one. The old one also signs for a while. */
export function rotated(config: DestinationConfig, nowMs: number, secret?: string): DestinationConfig {
  const changed = withRotatedSecret(config, nowMs, secret);
  if (changed) return changed;
  throw new RelayError("rate_limited", `A secret can be rotated ${MAX_RETIRING_SECRETS} times in 24 hours.`);
}

export function buildSigning(given: Given, stored: DestinationConfig | undefined, nowMs: number, at: string): Signing {
  const secret = given.signing_secret ?? stored?.secret ?? newSigningSecret();
  const signature = given.signature === "standard-webhooks" ? given.signature : undefined;
  if (signature && !standardWebhooksKey(secret)) {
    const fix = "Give one of that form, or rotate the secret to get one.";
    throw invalid(`${at}signing_secret`, "must be whsec_ and then base64 when the signature is standard-webhooks", fix);
  }
  const taken = Object.keys(given.headers ?? {}).find((name) => STANDARD_WEBHOOKS_HEADERS.includes(name.toLowerCase()));
  if (signature && taken)
    throw invalid(`${at}headers.${taken}`, "is set by the relay when the signature is standard-webhooks");
  const current = stored && stored.secret !== secret ? rotated(stored, nowMs, secret) : stored;
  return { secret, signature, retiringSecrets: current?.retiringSecrets ?? [] };
}
