import type { App } from "@anyhook/sdk/client";
import { isShortFilter, parseShortFilter, type ShortFilter, ShortFilterError } from "@anyhook/sdk/short-filter";
import { useEffect, useEffectEvent } from "react";
import { useSearchParams } from "wouter";
import { useAccounts } from "../access/open-account.tsx";
import { isOutcome, type Standing } from "../ui/status.tsx";
import { DEFAULT_PERIOD, isPeriod, type Period, type Range } from "./periods.ts";
import { readStatusWords } from "./status-words.ts";

/** Under the API's names, since the log, the chart, a replay and an erasure all send them as they are. */
interface Fields {
  destination_id?: string;
  event_type?: string;
  response_status?: string;
  key?: string;
  q?: string;
  filter?: ShortFilter;
}

export interface Filters {
  appSlug: string | undefined;
  fields: Fields;
  /** Empty for all. */
  standings: Standing[];
  /** As typed. It becomes the field `q` or `filter`. */
  search: string | undefined;
  /** Why the address selects nothing that can be shown. */
  mistake: string | undefined;
  /** What the chart covers: the latest period, unless it is zoomed in on a fixed range. */
  period: Period;
  zoom: Range | undefined;
  selection: Range | undefined;
}

type Parameter =
  Exclude<keyof Fields, "filter"> | ("account" | "app_slug" | "status" | "last" | "since" | "until" | "from" | "to");
export type ChangeFilters = (changes: Partial<Record<Parameter, string | undefined>>) => void;

function rangeOf(from = "", to = ""): Range | undefined {
  const [fromMs, toMs] = [Date.parse(from), Date.parse(to)];
  return fromMs < toMs ? { fromMs, toMs } : undefined;
}

function readSearch(text: string | undefined): Pick<Fields, "q" | "filter"> & { mistake?: string } {
  if (!text || !isShortFilter(text)) return { q: text };
  try {
    return { filter: parseShortFilter(text) };
  } catch (error) {
    if (error instanceof ShortFilterError) return { mistake: error.message };
    throw error;
  }
}

/** The filters live in the address, so a view can be reloaded, bookmarked and shared. */
export function useFilters(): [Filters, ChangeFilters] {
  const [params, setParams] = useSearchParams();
  const given = (name: Parameter) => params.get(name)?.trim() || undefined;
  const last = given("last") ?? "";
  const { standings, unknown } = readStatusWords(given("status") ?? "");
  const { mistake, ...searched } = readSearch(given("q"));
  const filters = {
    appSlug: given("app_slug")?.toLowerCase(),
    fields: {
      destination_id: given("destination_id"),
      event_type: given("event_type"),
      response_status: given("response_status"),
      key: given("key"),
      ...searched,
    },
    standings,
    search: given("q"),
    mistake: unknown.length > 0 ? `There is no status called ${unknown.join(" or ")}.` : mistake,
    period: isPeriod(last) ? last : DEFAULT_PERIOD,
    zoom: rangeOf(given("since"), given("until")),
    selection: rangeOf(given("from"), given("to")),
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

  // Without its account, a shared address would open whichever one its reader last used. A key tells no id.
  const { current, linkedId } = useAccounts();
  const unnamedId = linkedId || current?.apiKey ? undefined : current?.id;
  const nameAccount = useEffectEvent((account: string) => change({ account }));
  useEffect(() => {
    if (unnamedId) nameAccount(unnamedId);
  }, [unnamedId]);

  return [filters, change];
}

/** The apps whose events can be shown. An address keeps working after its app's slug has changed. */
export function appsIn({ appSlug, fields }: Filters, apps: App[]): App[] {
  return apps.filter(
    ({ slug, previousSlugs, destinations }) =>
      (!appSlug || slug === appSlug || previousSlugs.includes(appSlug)) &&
      (!fields.destination_id || destinations.some(({ id }) => id === fields.destination_id)),
  );
}

/** All that narrows the events, but for the app and the time. */
export function selectionOf({ fields, standings }: Filters) {
  const statuses = new Set(standings.map((standing) => (isOutcome(standing) ? "success" : standing)));
  // A destination's own success is a delivery, whatever became of the event elsewhere.
  const outcomes = fields.destination_id && standings.includes("delivered") ? [] : standings.filter(isOutcome);
  return { ...fields, status: [...statuses].join() || undefined, outcome: outcomes.join() || undefined };
}
export type Selection = Partial<ReturnType<typeof selectionOf>> & { from?: string; to?: string; ids?: string[] };

export const opensBodies = ({ q, filter }: Fields) => Boolean(q || filter);
export const narrows = (filters: Filters) => Object.values(selectionOf(filters)).some(Boolean);
