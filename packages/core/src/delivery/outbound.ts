import type { LeaseTerms } from "@anyhook/db";
import { resign } from "@anyhook/providers";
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
  return resign(inboundRequestOf(payload), sourceConfigOf(lease.appSource, app), nowMs);
}

/** The headers of one attempt, signed as of now. */
export function outboundHeaders(
  lease: LeaseTerms,
  destination: DestinationConfig,
  payload: Payload,
  app: AppConfig | null,
  nowMs: number,
): Map<string, string> {
  const inboundHops = payload.headers.find(([name]) => name === "x-anyhook-hops")?.[1];
  return withHeaders(headersTakenBy(destination, payload), {
    ...(destination.resign ? refreshedProviderHeaders(lease, payload, app, nowMs) : {}),
    ...destination.headers,
    "AnyHook-Signature": signatureHeader(destination, payload.body, nowMs),
    ...standardWebhooksHeaders(destination, lease.eventId, payload.body, nowMs),
    "X-AnyHook-Event-Id": lease.eventId,
    "X-AnyHook-Delivery-Id": lease.deliveryId,
    "X-AnyHook-Attempt": `${lease.attemptNumber}`,
    "X-AnyHook-Received-At": lease.receivedAt.toISOString(),
    "X-AnyHook-Hops": `${hopsOf(inboundHops) + 1}`,
    "X-AnyHook-Verified": `${lease.signatureValid === true}`,
    ...(payload.recovered ? { "X-AnyHook-Recovered": "true" } : {}),
    ...(lease.isReplay ? { "X-AnyHook-Replay": "true" } : {}),
  });
}
