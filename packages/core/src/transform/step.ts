// The step of an attempt that runs the destination's script.
import type { Buffer } from "node:buffer";
import type { Unsent } from "@anyhook/db";
import type { Script } from "@anyhook/sandbox/job";
import { credentialsOf, maskHeaders } from "../credentials.ts";
import { forwardedHeaders } from "../delivery/headers.ts";
import type { Lease } from "../delivery/lease.ts";
import { messageOf } from "../provider-input.ts";
import type { Relay } from "../relay.ts";
import type { AppConfig, DestinationConfig, Payload, ScriptTrace } from "../sealing/records.ts";
import { applyScript } from "./apply.ts";
import type { Rewritten } from "./request.ts";
import { SLOW_SCRIPT_MS } from "./runner.ts";
import { maskerOf, startOf } from "./trace.ts";

/** Asked before an attempt holds a body that its script has made. False puts the attempt off. */
export type HoldBody = (bytes: number) => boolean;

/** What the later steps of an attempt work on. */
interface Sendable {
  destination: DestinationConfig;
  payload: Payload;
  setHeaders?: string[];
}

/** As much of a lease as a script needs. A test event has no lease. */
export type ScriptedEvent = Pick<
  Lease,
  "tenantId" | "appSlug" | "appSource" | "destinationId" | "kind" | "eventId" | "eventType" | "eventSource"
> & { open: Pick<Lease["open"], "app">; isTrial?: true };

type Stepped = { trace?: ScriptTrace } & (Sendable | { unsent: Unsent; error: string | null; slow?: boolean });

export const POSTPONED = { unsent: "postponed", error: null } as const;

/** The script's headers win over the destination's own, and a provider's signature cannot vouch for another body. */
function destinationFor(
  destination: DestinationConfig,
  { url, bodyChanged, setHeaders }: Rewritten,
): DestinationConfig {
  const headers = Object.entries(destination.headers).filter(([name]) => !setHeaders.includes(name.toLowerCase()));
  return {
    ...destination,
    url: url ?? destination.url,
    headers: Object.fromEntries(headers),
    resign: destination.resign && !bodyChanged,
  };
}

export async function transform(
  relay: Relay,
  lease: ScriptedEvent,
  script: Script,
  { destination, payload }: Sendable,
  hold: HoldBody,
): Promise<Stepped> {
  const { tenantId: accountId, destinationId, eventId, eventType, appSlug } = lease;
  const app = lease.open.app() as AppConfig;
  const transformed = await applyScript(
    relay,
    {
      ...{ accountId, script, payload },
      url: lease.kind === "http" ? destination.url : null,
      sender: { source: lease.eventSource, options: lease.eventSource === lease.appSource ? app.providerOptions : {} },
      context: { eventId, eventType, appSlug, destinationId, destinationName: destination.name ?? null },
    },
    lease.isTrial ? undefined : destinationId,
  );
  if (!transformed) return POSTPONED;

  // The log is shown to people who may read neither the script's variables nor the sender's credentials.
  const credentials = credentialsOf([{ source: lease.appSource, config: app }]);
  const shown = maskHeaders(payload.headers, credentials);
  const hidden = payload.headers.filter(([, value], at) => shown[at]?.[1] !== value).map(([, value]) => value);
  const mask = maskerOf([...Object.values(script.env ?? {}), ...credentials.secrets, ...hidden]);
  const trace = { logs: transformed.logs.map(mask) };
  if (transformed.ended === "skipped") return { trace, unsent: "skipped", error: null };
  if (transformed.ended === "failed") {
    const slow = transformed.durationMs >= SLOW_SCRIPT_MS;
    return { trace: { ...trace, failed: true }, unsent: "script_failed", error: mask(transformed.error), slow };
  }

  const { request } = transformed;
  if (!hold(request.payload.body.length)) return POSTPONED;
  const headers = maskHeaders([...forwardedHeaders(request.payload.headers)], credentials);
  // A URL that the script gave is shown as a path and a query, so that the attempt's `url` stays the destination's own.
  const url = request.url === undefined ? undefined : new URL(request.url);
  const target = url && { path: url.pathname, query: url.search.slice(1) };
  const sent = startOf(
    { ...request.payload, ...target, headers },
    messageOf(request.payload).inflated() as Buffer,
    mask,
  );
  return {
    destination: destinationFor(destination, request),
    payload: request.payload,
    setHeaders: request.setHeaders,
    trace: { ...trace, sent },
  };
}
