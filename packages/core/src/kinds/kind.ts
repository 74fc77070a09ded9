import type { LeaseTerms } from "@anyhook/db";
import type { z } from "zod";
import type { Outcome } from "../delivery/exchange.ts";
import type { GuardSettings } from "../delivery/guard.ts";
import type { Sender } from "../delivery/sender.ts";
import type { Relay } from "../relay.ts";
import type { DestinationConfig, Payload } from "../sealing/records.ts";

/** One attempt, opened and signed. */
export interface SignedDelivery {
  event: Pick<LeaseTerms, "eventId" | "deliveryId" | "eventType" | "receivedAt" | "orderHash">;
  destination: DestinationConfig;
  payload: Payload;
  headers: Map<string, string>;
  /** The names of those that the destination's script set. */
  setByScript?: string[];
  timeoutS: number;
}

/** What sets one kind of destination apart. Retries, order, caps, the breaker and filters are the same for all. */
export interface Kind {
  /** The options that this kind takes beside the common ones. Another kind's option is refused. */
  options: z.ZodObject;
  /** Why this cannot be its URL, or null if it can. Absent is the address guard's `urlRefusal`. */
  urlRefusal?(url: string, settings: GuardSettings): string | null;
  /** Throws an `OptionError` where a destination's options cannot work for this kind. */
  check?(destination: DestinationConfig): void;
  /**
   * Makes one attempt, within `timeoutS`. It never rejects: a failure is an outcome, and any 2xx is a success.
   * Absent where the relay sends nothing itself.
   */
  send?(delivery: SignedDelivery, relay: Relay, request: Sender): Promise<Outcome>;
}
