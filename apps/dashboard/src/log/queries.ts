import type { EventQuery } from "@anyhook/sdk/client";
import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import type { Api, ResultOf } from "../api/client.ts";
import { LIVE_INTERVAL_MS, useApi } from "../api/queries.ts";
import type { Filters } from "./filters.ts";
import { chartRange, iso } from "./periods.ts";

export type Bucket = ResultOf<"GET /stats/events">["buckets"][number];

const SEARCH_CALLS_PER_PAGE = 10;

/** A search reads a bounded number of bodies in a call, so it may take several to find anything. */
async function nextEvents(api: Api, query: EventQuery) {
  let page = await api("GET /events", { query });
  for (let calls = 1; page.events.length === 0 && page.nextCursor && calls < SEARCH_CALLS_PER_PAGE; calls++) {
    page = await api("GET /events", { query: { ...query, cursor: page.nextCursor } });
  }
  return page;
}

export function useEvents(filters: Filters) {
  const api = useApi();
  const fixed = filters.selection ?? filters.zoom;
  return useInfiniteQuery({
    queryKey: ["events", filters],
    queryFn: ({ pageParam }) =>
      nextEvents(api, {
        app_slug: filters.appSlug,
        status: filters.statuses.join(),
        event_type: filters.eventType,
        q: filters.search,
        since: iso((fixed ?? chartRange(filters.period, undefined)).fromMs),
        until: fixed && iso(fixed.toMs),
        cursor: pageParam,
      }),
    initialPageParam: "",
    getNextPageParam: (page) => page.nextCursor,
    placeholderData: keepPreviousData,
    // A refresh reads every loaded page again, and a search costs the relay too much to repeat.
    refetchInterval: (query) => !filters.search && LIVE_INTERVAL_MS * (query.state.data?.pages.length ?? 1),
  });
}

/** Of every status, so that the legend can count those that are filtered out. */
export function useBuckets({ appSlug, eventType, period, zoom }: Filters) {
  const api = useApi();
  return useQuery({
    queryKey: ["buckets", appSlug, eventType, period, zoom],
    async queryFn() {
      const { fromMs, toMs, bars } = chartRange(period, zoom);
      const query = { app_slug: appSlug, event_type: eventType, since: iso(fromMs), until: iso(toMs), buckets: bars };
      return (await api("GET /stats/events", { query })).buckets;
    },
    placeholderData: keepPreviousData,
    refetchInterval: LIVE_INTERVAL_MS,
  });
}
