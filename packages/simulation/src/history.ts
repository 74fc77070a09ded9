import type { Destination, Message } from "./scenario.ts";

/** A 200 that reached a provider. */
export interface Acknowledgement {
  message: Message;
  eventId: string;
  /** Whether the request's secret, if the app has one, was in force from its start until this answer. */
  authentic: boolean;
}

/** A request as a destination saw it. */
export interface Send {
  process: string;
  destination: Destination;
  /** Unset if the bytes are those of no message. */
  message: Message | undefined;
  eventId: string;
  deliveryId: string;
  number: number;
  startMs: number;
  /** The start by its process's clock. */
  clockMs: number;
  endMs: number;
  /** What the destination answered, even if the relay never heard it. */
  status: number | null;
}

/** An alert as the channel saw it. */
export interface HeardAlert {
  type: string;
  destinationId: string | null;
  atMs: number;
}

/** What could be seen from outside the relay. Times are the virtual world's. */
export class History {
  readonly acknowledgements: Acknowledgement[] = [];
  readonly sends: Send[] = [];
  /** By event id, as one may be sent twice. */
  readonly alerts = new Map<string, HeardAlert>();
  /** Times in which a process, or with no name every process, could not count on reaching the database. */
  readonly cutOff: { process?: string; fromMs: number; toMs: number }[] = [];
  /** Forward jumps of the database's clock, which cut leases and waits short. */
  readonly jumps: { atMs: number; byMs: number }[] = [];
  /** Messages that were at some time sent with the secret then in force. */
  readonly authentic = new Set<Message>();
  /** All that was written to the spools. */
  spooled = "";
  clocksDisagreed = false;
  /** Events of the sender that loses requests, which the relay read from its log. */
  recovered = 0;
  /** Errors that no fault accounts for. */
  readonly errors: string[] = [];
  /** The longest that a statement's answer took to reach its process. */
  slowestAnswerMs = 0;
  /** Of a block, which comes between a claim and its send. */
  slowestReadMs = 0;
}
