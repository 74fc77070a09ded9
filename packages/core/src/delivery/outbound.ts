import type { Lease } from "@anyhook/db";
import { resign } from "@anyhook/providers";
import { inboundRequestOf, sourceConfigOf } from "../provider-input.ts";
import type { Keyring } from "../sealing/keyring.ts";
import { appRecord, type DestinationConfig, type Payload } from "../sealing/records.ts";
import { forwardedHeaders, hopsOf } from "./headers.ts";
import type { OutboundRequest } from "./sender.ts";
import { signatureHeader } from "./signature.ts";

const nameOf = (parameter: string) => new URLSearchParams(parameter).keys().next().value ?? "";

/** The destination's URL with the event's extra path and query. The destination's own parameters win. */
export function outboundUrl(destinationUrl: string, { path, query }: Pick<Payload, "path" | "query">): URL {
  const url = new URL(destinationUrl);
  url.hash = "";
  // A lone slash is how the inbound URL was pasted, and would earn a redirect from many frameworks.
  if (path !== "" && path !== "/") url.pathname = url.pathname.replace(/\/$/, "") + path;

  const added = query?.split("&").filter((parameter) => !url.searchParams.has(nameOf(parameter))) ?? [];
  const search = [url.search.slice(1), added.join("&")].filter((part) => part !== "").join("&");
  if (search !== "") url.search = `?${search}`;
  return url;
}

/** Adds headers in any case to ones in lower case, replacing those of the same name. */
export function withHeaders(headers: Map<string, string>, added: Record<string, string>): Map<string, string> {
  for (const [name, value] of Object.entries(added)) {
    headers.delete(name.toLowerCase());
    headers.set(name, value);
  }
  return headers;
}

function refreshedProviderHeaders(keyring: Keyring, lease: Lease, payload: Payload, nowMs: number) {
  if (!lease.sealedApp || lease.appSource !== lease.eventSource) return {};
  const config = appRecord.open(keyring, lease.tenantId, lease.appId, lease.sealedApp);
  return resign(inboundRequestOf(payload), sourceConfigOf(lease.appSource, config), nowMs);
}

/** The request for one attempt, signed as of now. */
export function outboundRequest(
  keyring: Keyring,
  lease: Lease,
  destination: DestinationConfig,
  payload: Payload,
  nowMs: number,
): OutboundRequest {
  const inboundHops = payload.headers.find(([name]) => name === "x-anyhook-hops")?.[1];
  const headers = withHeaders(forwardedHeaders(payload.headers), {
    ...(destination.resign ? refreshedProviderHeaders(keyring, lease, payload, nowMs) : {}),
    ...destination.headers,
    "AnyHook-Signature": signatureHeader(destination, payload.body, nowMs),
    "X-AnyHook-Event-Id": lease.eventId,
    "X-AnyHook-Delivery-Id": lease.deliveryId,
    "X-AnyHook-Attempt": `${lease.attemptNumber}`,
    "X-AnyHook-Received-At": lease.receivedAt.toISOString(),
    "X-AnyHook-Hops": `${hopsOf(inboundHops) + 1}`,
    "X-AnyHook-Verified": `${lease.signatureValid === true}`,
    ...(lease.isReplay ? { "X-AnyHook-Replay": "true" } : {}),
  });
  return { url: outboundUrl(destination.url, payload), method: payload.method, headers, body: payload.body };
}
