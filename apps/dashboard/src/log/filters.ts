import { useSearchParams } from "wouter";
import { type EventStatus, STATUS_NAMES } from "../ui/status.tsx";
import { DEFAULT_PERIOD, isPeriod, type Period, type Range } from "./periods.ts";

export interface Filters {
  appSlug: string | undefined;
  statuses: EventStatus[];
  eventType: string | undefined;
  search: string | undefined;
  /** What the chart covers: the latest period, unless it is zoomed in on a fixed range. */
  period: Period;
  zoom: Range | undefined;
  selection: Range | undefined;
}

type Parameter = "app_slug" | "status" | "event_type" | "q" | "last" | "since" | "until" | "from" | "to";
export type ChangeFilters = (changes: Partial<Record<Parameter, string | undefined>>) => void;

function rangeOf(from: string | null, to: string | null): Range | undefined {
  const [fromMs, toMs] = [Date.parse(from ?? ""), Date.parse(to ?? "")];
  return fromMs < toMs ? { fromMs, toMs } : undefined;
}

/** The filters live in the address, so a view can be reloaded, bookmarked and shared. */
export function useFilters(): [Filters, ChangeFilters] {
  const [params, setParams] = useSearchParams();
  const last = params.get("last") ?? "";
  const statuses = params.get("status")?.toLowerCase().split(",") ?? [];
  const filters = {
    appSlug: params.get("app_slug") || undefined,
    statuses: STATUS_NAMES.filter((status) => statuses.includes(status)),
    eventType: params.get("event_type")?.trim() || undefined,
    search: params.get("q")?.trim() || undefined,
    period: isPeriod(last) ? last : DEFAULT_PERIOD,
    zoom: rangeOf(params.get("since"), params.get("until")),
    selection: rangeOf(params.get("from"), params.get("to")),
  };

  const change: ChangeFilters = (changes) => {
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    // Only zooming is a step that Back should undo.
    setParams(next, { replace: !changes.since });
  };
  return [filters, change];
}
