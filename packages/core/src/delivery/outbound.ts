import { Buffer } from "node:buffer";
import type { LeaseTerms } from "@anyhook/db";
import { resign } from "@anyhook/providers";
import { inboundRequestOf, sourceConfigOf } from "../provider-input.ts";
import type { AppConfig, DestinationConfig, Payload } from "../sealing/records.ts";
import { forwardedHeaders, hopsOf } from "./headers.ts";
import { signatureHeader } from "./signature.ts";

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

/** The headers that the destination's owner has asked for. */
export function ownHeaders({ headers, auth }: DestinationConfig): Record<string, string> {
  if (!auth) return headers;
  return { ...headers, Authorization: `Basic ${Buffer.from(`${auth.username}:${auth.password}`).toString("base64")}` };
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
  return withHeaders(forwardedHeaders(payload.headers), {
    ...(destination.resign ? refreshedProviderHeaders(lease, payload, app, nowMs) : {}),
    ...ownHeaders(destination),
    "AnyHook-Signature": signatureHeader(destination, payload.body, nowMs),
    "X-AnyHook-Event-Id": lease.eventId,
    "X-AnyHook-Delivery-Id": lease.deliveryId,
    "X-AnyHook-Attempt": `${lease.attemptNumber}`,
    "X-AnyHook-Received-At": lease.receivedAt.toISOString(),
    "X-AnyHook-Hops": `${hopsOf(inboundHops) + 1}`,
    "X-AnyHook-Verified": `${lease.signatureValid === true}`,
    ...(lease.isReplay ? { "X-AnyHook-Replay": "true" } : {}),
  });
}
