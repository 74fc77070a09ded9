import type { Event } from "@anyhook/sdk/client";
import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import type { ResultOf } from "../api/client.ts";
import { LIVE_INTERVAL_MS, useApi } from "../api/queries.ts";
import { isOutcome, STANDING_NAMES, type Standing } from "../ui/status.tsx";
import { type Filters, opensBodies, type Selection, selectionOf } from "./filters.ts";
import { chartRange, iso, type Range } from "./periods.ts";
import { NOT_REPEATED, timeOfCursor, useStateFor, useSweep } from "./use-sweep.ts";

const PAGE_EVENTS = 50;
/** So many ids fit in an address. */
const IDS_PER_CALL = 100;
/** The pages that were loaded wait this long for a reader who has opened an event. */
const KEPT_MS = 30 * 60_000;
/** No refresh starts while a call hangs, so it must end. */
const CALL_DEADLINE_MS = 30_000;
const EVENT_ID = /^[\da-f]{8}-[\da-f]{4}-7[\da-f]{3}-[\da-f]{4}-[\da-f]{12}$/i;

/** The first part of the key of every query that opens bodies. */
export const SEARCH = "search";

const deadline = () => AbortSignal.timeout(CALL_DEADLINE_MS);
const asQuery = <Fields extends Selection>({ filter, ...rest }: Fields) => ({
  ...rest,
  filter: filter && JSON.stringify(filter),
});

/** The events that a search found, as they are now. Reading them by id opens no body, so it can be repeated. */
function useRefreshed(found: Event[], destinationId: string | undefined) {
  const api = useApi();
  const ids = found.map(({ id }) => id);
  const calls = Math.ceil(ids.length / IDS_PER_CALL);
  return useQuery({
    queryKey: ["found events", ids, destinationId],
    async queryFn() {
      const latest: Record<string, Event | null> = Object.fromEntries(ids.map((id) => [id, null]));
      for (let start = 0; start < ids.length; start += IDS_PER_CALL) {
        const some = ids.slice(start, start + IDS_PER_CALL).join();
        const query = { ids: some, destination_id: destinationId, limit: IDS_PER_CALL };
        for (const event of (await api("GET /events", { query, signal: deadline() })).events) latest[event.id] = event;
      }
      return latest;
    },
    enabled: calls > 0,
    placeholderData: keepPreviousData,
    refetchInterval: LIVE_INTERVAL_MS * calls,
  });
}

export function useEvents(filters: Filters, stopped: boolean) {
  const api = useApi();
  const { appSlug, fields, period } = filters;
  const isSearch = opensBodies(fields);
  const fixed = filters.selection ?? filters.zoom;
  const selection = { ...asQuery(selectionOf(filters)), app_slug: appSlug };
  // Whoever pastes an event's id does not know when it came.
  const isAnyTime = !fixed && EVENT_ID.test(fields.q ?? "");
  const queryKey = [isSearch ? SEARCH : "log", "events", selection, fixed ?? period];
  const query = useInfiniteQuery({
    queryKey,
    queryFn({ pageParam: cursor }) {
      const since = isAnyTime ? undefined : iso((fixed ?? chartRange(period, undefined)).fromMs);
      const page = { since, until: fixed && iso(fixed.toMs), limit: PAGE_EVENTS, cursor };
      return api("GET /events", { query: { ...selection, ...page }, signal: deadline() });
    },
    initialPageParam: "",
    getNextPageParam: (page) => page.nextCursor,
    placeholderData: keepPreviousData,
    enabled: !filters.mistake,
    gcTime: KEPT_MS,
    // A refresh reads every loaded page again.
    refetchInterval: ({ state }) => LIVE_INTERVAL_MS * (state.data?.pages.length ?? 1),
    ...(isSearch && NOT_REPEATED),
  });

  const found = query.data?.pages.flatMap((page) => page.events) ?? [];
  const [wanted, setWanted] = useStateFor(queryKey, PAGE_EVENTS);
  const wantsMore = found.length < wanted;
  const isLooking = useSweep(query, wantsMore && !stopped);
  const refreshed = useRefreshed(isSearch ? found : [], fields.destination_id);
  const latest = (isSearch && refreshed.data) || {};
  const backTo = query.data?.pages.at(-1)?.searchedBackTo;
  return {
    query,
    rows: found.flatMap((event) => (event.id in latest ? (latest[event.id] ?? []) : event)),
    refreshError: refreshed.error,
    wantsMore,
    isLooking,
    backToMs: backTo ? Date.parse(backTo) : undefined,
    showMore: () => setWanted(found.length + PAGE_EVENTS),
  };
}

export interface Bucket extends Range {
  counts: Record<Standing, number>;
}

/** Each call of a search counts other events in the same buckets. */
function addedUp(pages: ResultOf<"GET /stats/events">[]): Bucket[] {
  const count = (index: number, standing: Standing) =>
    pages.reduce((sum, { buckets }) => {
      const { counts = {}, outcomes = {} }: Partial<(typeof buckets)[number]> = buckets[index] ?? {};
      return sum + ((isOutcome(standing) ? outcomes[standing] : counts[standing]) ?? 0);
    }, 0);
  return (pages[0]?.buckets ?? []).map(({ start, end }, index) => ({
    fromMs: Date.parse(start),
    toMs: Date.parse(end),
    counts: Object.fromEntries(STANDING_NAMES.map((name) => [name, count(index, name)])) as Bucket["counts"],
  }));
}

/** Of every status, so that the legend can count those that are filtered out. */
export function useBuckets({ appSlug, fields, period, zoom, mistake }: Filters, stopped: boolean) {
  const api = useApi();
  const isSearch = opensBodies(fields);
  const selection = { ...asQuery(fields), app_slug: appSlug };
  const query = useInfiniteQuery({
    queryKey: [isSearch ? SEARCH : "log", "buckets", selection, zoom ?? period],
    async queryFn({ pageParam: { range = chartRange(period, zoom), cursor } }) {
      const buckets = { since: iso(range.fromMs), until: iso(range.toMs), buckets: range.bars, cursor };
      const page = await api("GET /stats/events", { query: { ...selection, ...buckets }, signal: deadline() });
      return { ...page, range };
    },
    initialPageParam: {} as { range?: ReturnType<typeof chartRange>; cursor?: string },
    getNextPageParam: ({ range, nextCursor }) => (nextCursor ? { range, cursor: nextCursor } : null),
    select: ({ pages }) => ({ buckets: addedUp(pages), cursor: pages.at(-1)?.nextCursor }),
    placeholderData: keepPreviousData,
    enabled: !mistake,
    refetchInterval: LIVE_INTERVAL_MS,
    ...(isSearch && { ...NOT_REPEATED, gcTime: 0 }),
  });
  const isLooking = useSweep(query, !stopped);
  return { query, isLooking, backToMs: query.data?.cursor ? timeOfCursor(query.data.cursor) : undefined };
}
