import type { Event } from "@anyhook/sdk/client";
import type { ReactNode } from "react";

export type EventStatus = Event["status"];

export type Tone = "good" | "info" | "warn" | "bad" | "held" | "quota" | "neutral";

/** In the order that the chart stacks them, from the bottom. */
export const STATUSES: Record<EventStatus, { label: string; tone: Tone }> = {
  success: { label: "Delivered", tone: "good" },
  queued: { label: "Queued", tone: "info" },
  retrying: { label: "Retrying", tone: "warn" },
  circuit_open: { label: "Held", tone: "held" },
  failed: { label: "Failed", tone: "bad" },
  quota_exceeded: { label: "Over quota", tone: "quota" },
  rejected: { label: "Rejected", tone: "neutral" },
};
export const STATUS_NAMES = Object.keys(STATUSES) as EventStatus[];

export const isWaiting = (status: EventStatus | "superseded") =>
  ["queued", "retrying", "circuit_open"].includes(status);

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`badge tone-${tone}`}>{children}</span>;
}

export function StatusBadge({ status, deliveryState }: Pick<Event, "status"> & Partial<Event>) {
  const { label, tone } = STATUSES[status];
  return <Badge tone={tone}>{deliveryState === "stored" ? "Stored" : label}</Badge>;
}

export function ResponseStatus({ status }: { status: number | null }) {
  const tone = status !== null && status >= 200 && status < 300 ? "good" : "bad";
  return <span className={`response-status tone-${tone}`}>{status ?? "No answer"}</span>;
}
