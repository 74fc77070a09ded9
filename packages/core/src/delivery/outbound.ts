import type { LeaseTerms } from "@anyhook/db";
import { canResign, resign } from "@anyhook/providers";
import { inboundRequestOf, sourceConfigOf } from "../provider-input.ts";
import type { AppConfig, DestinationConfig, Payload } from "../sealing/records.ts";
import { forwardedHeaders, hopsOf } from "./headers.ts";
import { signatureHeader, standardWebhooksHeaders } from "./signature.ts";

/** Those of Amazon SNS only describe its message. */
const AWS_INSTRUCTION = /^x-amz-(?!sns-)/;

/** Adds headers in any case to ones in lower case, replacing those of the same name. */
export function withHeaders(headers: Map<string, string>, added: Record<string, string>): Map<string, string> {
  // By default, a site behind Cloudflare challenges a request that has no User-Agent.
  if (!headers.get("user-agent")) headers.set("user-agent", "anyhook-relay");
  for (const [name, value] of Object.entries(added)) {
    headers.delete(name.toLowerCase());
    headers.set(name, value);
  }
  return headers;
}

/** The sender's request, as much of it as this destination takes. */
export const forwardedPayload = ({ forwardPath }: DestinationConfig, payload: Payload): Payload =>
  forwardPath === false ? { ...payload, path: "", query: null } : payload;

/** The headers of the sender or the script that reach this destination. */
export function headersTakenBy(destination: DestinationConfig, payload: Payload): Map<string, string> {
  const forwarded = forwardedHeaders(payload.headers);
  // Signed with the owner's key, these would let a sender choose what AWS does with the request.
  if (destination.auth?.type === "aws")
    for (const name of forwarded.keys()) if (AWS_INSTRUCTION.test(name)) forwarded.delete(name);
  return forwarded;
}

function refreshedProviderHeaders(lease: LeaseTerms, payload: Payload, app: AppConfig | null, nowMs: number) {
  if (!app || !lease.signatureValid || lease.appSource !== lease.eventSource) return {};
  const config = sourceConfigOf(lease.appSource, app);
  return canResign(config) ? resign(inboundRequestOf(payload), config, nowMs) : {};
}

/** The headers of one attempt, signed as of now. */
export function outboundHeaders(
  lease: LeaseTerms,
  destination: DestinationConfig,
  payload: Payload,
  app: AppConfig | null,
  nowMs: number,
): Map<string, string> {
  const headers = headersTakenBy(destination, payload);
  const refreshed = destination.resign ? refreshedProviderHeaders(lease, payload, app, nowMs) : undefined;
  const standard = standardWebhooksHeaders(destination, lease.eventId, payload.body, nowMs);
  // Nobody else may set a header with the relay's own prefix, so these replace none.
  withHeaders(headers, { ...refreshed, ...destination.headers, ...standard })
    .set("AnyHook-Signature", signatureHeader(destination, payload.body, nowMs))
    .set("X-AnyHook-Event-Id", lease.eventId)
    .set("X-AnyHook-Delivery-Id", lease.deliveryId)
    .set("X-AnyHook-Attempt", `${lease.attemptNumber}`)
    .set("X-AnyHook-Received-At", lease.receivedAt.toISOString())
    .set("X-AnyHook-Hops", `${hopsOf(payload.headers.find(([name]) => name === "x-anyhook-hops")?.[1]) + 1}`)
    .set("X-AnyHook-Verified", `${lease.signatureValid === true}`);
  if (payload.recovered) headers.set("X-AnyHook-Recovered", "true");
  if (lease.isReplay) headers.set("X-AnyHook-Replay", "true");
  return headers;
}
