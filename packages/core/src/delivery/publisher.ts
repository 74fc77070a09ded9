import type { Deadline } from "../deadline.ts";
import type { TlsOptions } from "../sealing/records.ts";

/** Where messages go. Those with equal targets share a connection. */
export interface BrokerTarget {
  /** The broker's host and port as the address guard has judged them, with `https` for TLS and `http` for none. */
  server: URL;
  vhost: string;
  username: string;
  password: string;
  tls?: TlsOptions;
  exchange: string;
  routingKey: string;
}

export interface BrokerMessage {
  body: Uint8Array;
  properties: {
    messageId: string;
    type?: string;
    contentType?: string;
    contentEncoding?: string;
    headers: Record<string, string>;
  };
}

/** The broker's own word that it will never take this message. */
export class MessageTooLargeError extends Error {}

/** A host's way to publish a persistent AMQP message. It resolves once the broker has routed and confirmed it. */
export type Publisher = (target: BrokerTarget, message: BrokerMessage, deadline: Deadline) => Promise<void>;
