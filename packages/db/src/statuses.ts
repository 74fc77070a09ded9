export const EVENT_STATUSES = [
  "queued",
  "retrying",
  "success",
  "failed",
  "circuit_open",
  "rejected",
  "quota_exceeded",
] as const;
export type EventStatus = (typeof EVENT_STATUSES)[number];

/** What `success` can stand for. Only the first means that every destination has the event. */
export const EVENT_OUTCOMES = ["delivered", "stored", "filtered", "skipped", "pull_failed"] as const;
export type EventOutcome = (typeof EVENT_OUTCOMES)[number];

export const WAIT_REASONS = [
  "paused",
  "circuit_open",
  "order_key",
  "retry",
  "delay",
  "pull_client",
  "in_line",
] as const;
export type WaitReason = (typeof WAIT_REASONS)[number];

export const HEALTH_STATES = ["healthy", "failing", "stalled", "circuit_open", "paused"] as const;
export type HealthState = (typeof HEALTH_STATES)[number];

/** `skipped` is stored as `success`, with a flag. */
export const DELIVERY_STATUSES = [
  "queued",
  "retrying",
  "success",
  "skipped",
  "failed",
  "circuit_open",
  "superseded",
] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export const REPLAY_STATUSES = ["running", "done", "cancelled"] as const;
export type ReplayStatus = (typeof REPLAY_STATUSES)[number];

export const DESTINATION_KINDS = ["http", "pull", "mail", "sqs", "s3", "amqp"] as const;
export type DestinationKind = (typeof DESTINATION_KINDS)[number];

/**
 * Options that only the sending process can honour. A destination lists those that it uses, and a claim those that its
 * process knows, so an older process never sends to a destination whose options it would ignore.
 */
export const DESTINATION_NEEDS = [
  "auth",
  "tls",
  "signature",
  "no_retry_on",
  "forward_path",
  "delay",
  "transform",
] as const;
export type DestinationNeed = (typeof DESTINATION_NEEDS)[number];

export const JOB_TYPES = [
  "replay",
  "delete_app",
  "erase",
  "index_search_keys",
  "delete_destination",
  "reseal",
  "prune",
  "alerts",
  "watch",
  "backfill",
  "reconcile",
  "mail",
  "pack",
] as const;
export type JobType = (typeof JOB_TYPES)[number];

/** A block is written by `accept`, by the packing job to Postgres, or by that job to the bucket. */
export type BlockStage = "committed" | "packed" | "archived";

export const JOB_STATUSES = ["running", "done", "cancelled", "failed"] as const;
export type JobStatus = (typeof JOB_STATUSES)[number];

export const PLAN_NAMES = ["free", "pro", "scale"] as const;
export type PlanName = (typeof PLAN_NAMES)[number];

/** Lowest first: the API compares rights by their place in this list. */
export const KEY_SCOPES = ["monitor", "read", "operate", "configure", "write"] as const;
export type KeyScope = (typeof KEY_SCOPES)[number];

/** The same rungs for people, whose top one has another name. */
export const MEMBER_ROLES = ["monitor", "read", "operate", "configure", "owner"] as const;
export type MemberRole = (typeof MEMBER_ROLES)[number];

export type BuiltIn = "drill" | "alerts";

export type IncidentKind =
  | "circuit_opened"
  | "circuit_closed"
  | "attempts_exhausted"
  | "delivery_stalled"
  | "delivery_resumed"
  | "source_silent"
  | "source_resumed"
  | "signatures_rejected"
  | "events_recovered"
  | "events_unrecoverable"
  | "connection_broken"
  | "quota_nearly_used"
  | "storage_nearly_full";
