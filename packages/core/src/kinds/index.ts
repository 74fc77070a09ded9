import { DESTINATION_KINDS, type DestinationKind } from "@anyhook/db";
import { credentialMasker, withoutEchoes } from "../auth/echoes.ts";
import type { Outcome } from "../delivery/exchange.ts";
import type { Sender } from "../delivery/sender.ts";
import type { Relay } from "../relay.ts";
import { amqp } from "./amqp.ts";
import { http } from "./http.ts";
import type { Kind, SignedDelivery } from "./kind.ts";
import { mail } from "./mail.ts";
import { pull } from "./pull.ts";
import { s3 } from "./s3.ts";
import { sqs } from "./sqs.ts";

export const KINDS: Record<DestinationKind, Kind> = { http, pull, mail, sqs, s3, amqp };

/** Every kind's own options, for the API's schema. */
export const KIND_OPTIONS = { ...http.options.shape, ...amqp.options.shape };

/** The kinds that the relay sends to. A claim names these, so no process leases a kind from a later release. */
export const SENT_KINDS = DESTINATION_KINDS.filter((kind) => KINDS[kind].send);

/** Sends as this kind does. Credentials are masked only afterwards, so that the kind reads its answer as it came. */
export async function sendAs(
  kind: DestinationKind,
  delivery: SignedDelivery,
  relay: Relay,
  request: Sender,
): Promise<Outcome> {
  const { send } = KINDS[kind];
  if (!send) throw new Error(`The relay does not send to ${kind} destinations.`);
  return withoutEchoes(await send(delivery, relay, request), () => credentialMasker(delivery.destination));
}
