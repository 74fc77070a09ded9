import { Buffer } from "node:buffer";
import { inspect } from "../inspect.ts";
import type { InboundRequest, Inspection, InspectionContext, SourceConfig } from "../types.ts";
import { standInFetch } from "./index.ts";

export const INBOUND_URL = "https://relay.example/in/account/app?tenant=7";
export const NOW_MS = Date.UTC(2026, 5, 1, 12);
export const NO_SOURCE: SourceConfig = { source: null, secrets: [], options: {} };

/** `inspect` at `NOW_MS` against the stand-ins, unless told otherwise. */
export function judge(
  request: InboundRequest,
  config: SourceConfig,
  context: Partial<InspectionContext> = {},
): Promise<Inspection> {
  return inspect(request, config, { nowMs: NOW_MS, fetch: standInFetch, ...context });
}

export function textOf(request: InboundRequest): string {
  return Buffer.from(request.body).toString();
}

/** A header given as undefined is removed. */
export function withHeaders(request: InboundRequest, changes: Record<string, string | undefined>): InboundRequest {
  const headers = new Map(request.headers);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) headers.delete(name);
    else headers.set(name, value);
  }
  return { ...request, headers };
}

/** Anything but a string is written as JSON. */
export function withBody(request: InboundRequest, body: unknown): InboundRequest {
  return { ...request, body: Buffer.from(typeof body === "string" ? body : JSON.stringify(body)) };
}
