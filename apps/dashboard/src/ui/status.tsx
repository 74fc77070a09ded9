import type { Delivery, Event } from "@anyhook/sdk/client";
import type { ReactNode } from "react";

export type EventStatus = Event["status"];

export type Outcome = NonNullable<Event["outcome"]>;

/** A status as people see it: `success` gives way to what it stands for. */
export type Standing = Exclude<EventStatus, "success"> | Outcome;

export type Tone =
  "good" | "info" | "warn" | "bad" | "held" | "quota" | "stored" | "filtered" | "skipped" | "missed" | "neutral";

/** In the order that the chart stacks them, from the bottom. */
export const STANDINGS: Record<Standing, { label: string; tone: Tone }> = {
  delivered: { label: "Delivered", tone: "good" },
  stored: { label: "Stored", tone: "stored" },
  filtered: { label: "Filtered out", tone: "filtered" },
  skipped: { label: "Skipped", tone: "skipped" },
  pull_failed: { label: "Pull failed", tone: "missed" },
  queued: { label: "Queued", tone: "info" },
  retrying: { label: "Retrying", tone: "warn" },
  circuit_open: { label: "Held", tone: "held" },
  failed: { label: "Failed", tone: "bad" },
  quota_exceeded: { label: "Over quota", tone: "quota" },
  rejected: { label: "Rejected", tone: "neutral" },
};
export const STANDING_NAMES = Object.keys(STANDINGS) as Standing[];

const OUTCOMES: Standing[] = ["delivered", "stored", "filtered", "skipped", "pull_failed"] satisfies Outcome[];
export const isOutcome = (standing: Standing): standing is Outcome => OUTCOMES.includes(standing);

export const isWaiting = (status: EventStatus | "superseded" | "skipped") =>
  ["queued", "retrying", "circuit_open"].includes(status);

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`badge tone-${tone}`}>{children}</span>;
}

export function StatusBadge({ status, outcome }: { status: EventStatus | "skipped"; outcome?: Outcome | null }) {
  const { label, tone } = STANDINGS[status === "success" ? (outcome ?? "delivered") : status];
  return <Badge tone={tone}>{label}</Badge>;
}

export const isAccepted = (status: number | null) => status !== null && status >= 200 && status < 300;

/** How an attempt ended: with the destination's answer, or in its script. */
export function AttemptStatus({ attempt }: { attempt: Delivery["attempts"][number] }) {
  if (attempt.skipped) return <span className="response-status tone-skipped">Skipped</span>;
  if (attempt.scriptFailed) return <span className="response-status tone-bad">Script failed</span>;
  return <ResponseStatus status={attempt.responseStatus} />;
}

export function ResponseStatus({ status }: { status: number | null }) {
  const tone = isAccepted(status) ? "good" : "bad";
  return <span className={`response-status tone-${tone}`}>{status ?? "No answer"}</span>;
}
