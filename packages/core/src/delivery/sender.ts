import type { Deadline } from "../deadline.ts";
import type { TlsOptions } from "../sealing/records.ts";
import type { OutboundUrl } from "./outbound-url.ts";

export interface OutboundRequest {
  url: OutboundUrl;
  /** How much of the answer is needed, where that is more than its start. */
  maxResponseBytes?: number;
  method: string;
  headers: Map<string, string>;
  body: Uint8Array;
  tls?: TlsOptions;
}

export interface OutboundResponse {
  status: number;
  header(lowerCaseName: string): string | undefined;
  /** As sent, still compressed. Leaving the loop early closes the connection. */
  body: AsyncIterable<Uint8Array> | Uint8Array[] | null;
}

/** A host's way to make one request. It follows no redirect, and gives up at the deadline. */
export type Sender = (request: OutboundRequest, deadline: Deadline) => Promise<OutboundResponse>;
