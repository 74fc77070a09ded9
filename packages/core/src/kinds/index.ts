import { DESTINATION_KINDS, type DestinationKind } from "@anyhook/db";
import { amqp } from "./amqp.ts";
import { http } from "./http.ts";
import type { Kind } from "./kind.ts";
import { mail } from "./mail.ts";
import { pull } from "./pull.ts";
import { s3 } from "./s3.ts";
import { sqs } from "./sqs.ts";

export const KINDS: Record<DestinationKind, Kind> = { http, pull, mail, sqs, s3, amqp };

/** Every kind's own options, for the API's schema. */
export const KIND_OPTIONS = { ...http.options.shape, ...amqp.options.shape };

/** The kinds that the relay sends to. A claim names these, so no process leases a kind from a later release. */
export const SENT_KINDS = DESTINATION_KINDS.filter((kind) => KINDS[kind].send);
