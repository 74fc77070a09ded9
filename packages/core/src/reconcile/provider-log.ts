// What reconciling needs of a provider's own log of events.
import { createHmac } from "node:crypto";
import type { JsonValue } from "@anyhook/providers";
import { type ApiAnswer, type ProviderApi, ProviderError } from "../connect/provider-api.ts";

/** An event's request as its provider would have sent it, less the signature. */
export interface LoggedRequest {
  headers: [name: string, value: string][];
  body: Uint8Array;
}

export interface LogEntry {
  /** What the event's request names it by. */
  id: string;
  type: string;
  atMs: number;
  /** How the provider says that sending it went. */
  outcome: "delivered" | "failed" | "pending" | "unknown";
  /** The request or, where the log does not hold it, what `fetch` needs. */
  request: LoggedRequest | string;
}

export interface LogQuery {
  webhookId: string;
  webhookPath: string;
  /** These three only save reading, so a provider may ignore them. */
  sinceMs: number;
  untilMs: number;
  types: string[];
  pageSize: number;
  /** From the page before. */
  cursor?: string;
}

export interface ProviderLog {
  /** The least that a key needs besides, to end the sentence "It must also…". */
  leastKey: string;
  largestPage: number;
  /** How long it keeps a row, where that is less than the relay would look back. */
  keptMs?: number;
  /** The log is the account's, so it also has events of types that the webhook does not take. */
  isOfAccount?: true;
  /** Newest first. There is a cursor if there are more. */
  page(api: ProviderApi, query: LogQuery): Promise<{ answer: ApiAnswer; entries: LogEntry[]; cursor?: string }>;
  /** Null where the provider did not keep it. */
  fetch?(api: ProviderApi, webhookPath: string, reference: string, maxBytes: number): Promise<LoggedRequest | null>;
  /** The header that the provider would have signed it with. */
  sign(body: Uint8Array, secret: string, nowMs: number): [name: string, value: string];
}

export const JSON_HEADERS: LoggedRequest["headers"] = [["content-type", "application/json"]];

export const hmacHex = (secret: string, prefix: string, body: Uint8Array) =>
  createHmac("sha256", secret).update(prefix).update(body).digest("hex");

/** An answer that is no list must never pass for an empty one. */
export function rowsIn(api: ProviderApi, list: JsonValue | undefined): JsonValue[] {
  if (!list?.isArray) throw api.unexpected();
  return [...list.items()];
}

/** The query of the next page's link. The link's own path is not used, so nothing else can be asked for with the key. */
export function cursorIn(api: ProviderApi, link: string): string {
  const next = URL.parse(link, api.apiUrl);
  if (next && !next.search) throw api.unexpected();
  if (next?.origin === new URL(api.apiUrl).origin) return next.search.slice(1);
  throw new ProviderError("refused", `${api.connector.title} linked to its next page on another server.`);
}
