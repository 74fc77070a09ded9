import type { Field } from "./fields.ts";
import type { Message } from "./message.ts";
import type { Options, OptionTable } from "./options.ts";
import type { Scheme } from "./schemes/scheme.ts";
import type { Inspection, InspectionContext, Reply, SourceConfig } from "./types.ts";

/** Everything the relay knows about one sender. */
export interface Provider {
  name: string;
  title: string;
  scheme: Scheme;
  /** For a source whose scheme depends on its options; `scheme` is then the one with none set. */
  configure?(options: Options): Scheme;
  options?: OptionTable;
  /** A mistake that lies between options, each of which is valid alone. */
  checkOptions?(options: Options): { option: string; problem: string } | undefined;
  /** Narrows what the scheme would take as a secret. */
  secretShape?: { pattern: RegExp; problem: string };
  /** Headers, any one of which marks this sender for an app that names none. Detection proves nothing. */
  knownBy?: readonly string[];
  /** Recognises the sender by more than a header's name. With `knownBy`, both must hold; without, every request pays. */
  detect?(message: Message): boolean;
  /**
   * Where the list is, for a sender that puts several events in one request: `events`, `entry[].changes`, or the empty
   * path for a body that is an array. `eventType` and `eventId` then read each item, or the body if it has no items.
   */
  batch?: string;
  eventType?: Field;
  eventId?: Field;
  handshake?: Handshake;
  /** An empty 200 unless given. */
  reply?: { description: string; to(message: Message): Reply | null };
  about: About;
}

export interface Handshake {
  description: string;
  /** Answers a request that the provider does not sign, so only `signChallenge` may use a secret. It sees only small bodies. */
  unsigned?(message: Message, config: SourceConfig): Answer;
  /** Runs once the signature has passed. `secret` is the one that matched, or undefined if the app has none. */
  signed?(message: Message, secret: string | undefined, context: InspectionContext): Answer | Promise<Answer>;
}

/** Undefined when the request is no handshake. */
export type Answer = Extract<Inspection, { kind: "reply" | "unavailable" }> | undefined;

export interface About {
  secret: string;
  deadlineSeconds?: number;
  retries?: string;
  /** The provider's own npm package, which a test compares with. */
  sdk?: string;
  /** Whether a test checks an example that the provider published. */
  vector?: true;
  /** Whether a test runs the provider's own server. */
  realSender?: true;
  /** Whether the scheme is known only from what others say of it, and not from the provider's own docs or code. */
  secondHand?: true;
  notes?: string;
}
