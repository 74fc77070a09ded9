// What the primary of `serve --processes` and its members say to each other.
import type { MetricObjectWithValues, MetricValue } from "prom-client";

/** The primary gives each member its number here. A replacement takes over the number. */
export const NUMBER_VARIABLE = "ANYHOOK_INTERNAL_PROCESS";

export type Counts = MetricObjectWithValues<MetricValue<string>>[];

export interface Report {
  number: number;
  replacements: number;
  /** Null if it is not serving, or did not answer in time. */
  counts: Counts | null;
}

export type ToMember =
  | { type: "stop" }
  | { type: "keep spool" }
  | { type: "count"; id: string }
  | { type: "reports"; id: string; reports: Report[] };

export type ToPrimary =
  | { type: "serving" }
  | { type: "bad setting"; message: string }
  | { type: "gather"; id: string }
  | { type: "counts"; id: string; counts: Counts };
