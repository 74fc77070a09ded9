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

export const DELIVERY_STATUSES = ["queued", "retrying", "success", "failed", "circuit_open", "superseded"] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export const REPLAY_STATUSES = ["running", "done", "cancelled"] as const;
export type ReplayStatus = (typeof REPLAY_STATUSES)[number];

export const DESTINATION_KINDS = ["http", "pull"] as const;
export type DestinationKind = (typeof DESTINATION_KINDS)[number];

export const JOB_TYPES = ["replay", "delete_app", "delete_destination", "reseal", "prune", "alerts"] as const;
export type JobType = (typeof JOB_TYPES)[number];

export const JOB_STATUSES = ["running", "done", "cancelled", "failed"] as const;
export type JobStatus = (typeof JOB_STATUSES)[number];

export const PLAN_NAMES = ["free", "pro", "scale"] as const;
export type PlanName = (typeof PLAN_NAMES)[number];

/** Lowest first: the API compares rights by their place in this list. */
export const KEY_SCOPES = ["read", "write"] as const;
export type KeyScope = (typeof KEY_SCOPES)[number];

export type BuiltIn = "drill" | "alerts";

export type IncidentKind =
  | "circuit_opened"
  | "circuit_closed"
  | "attempts_exhausted"
  | "signatures_rejected"
  | "quota_nearly_used"
  | "storage_nearly_full";
