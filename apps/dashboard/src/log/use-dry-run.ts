import type { App } from "@anyhook/sdk/client";
import { useInfiniteQuery } from "@tanstack/react-query";
import { useApi } from "../api/queries.ts";
import { opensBodies, type Selection } from "./filters.ts";
import { NOT_REPEATED, timeOfCursor, useStateFor, useSweep } from "./use-sweep.ts";

const RECOUNT_INTERVAL_MS = 5000;

export type DryRun = ReturnType<typeof useDryRun>;

/** Counts what a replay or an erasure would do in each app, and carries a search on to its end unless stopped. */
export function useDryRun(action: "replay" | "erase", apps: App[], body: Selection & { only_undelivered?: boolean }) {
  const api = useApi();
  const slugs = apps.map(({ slug }) => slug);
  async function count({ slug, cursor }: { slug: string; cursor?: string }) {
    const request = { params: { slug }, body: { ...body, dry_run: true, cursor } };
    const result = await api(`POST /apps/{slug}/${action}`, request);
    if (!("matched" in result)) throw new Error("The relay did not answer with a count.");
    return { slug, deliveries: {} as Record<string, number>, ...result };
  }
  const queryKey = ["dry run", action, slugs, body];
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => Promise.all(pageParam.map(count)),
    initialPageParam: slugs.map((slug): Parameters<typeof count>[0] => ({ slug })),
    getNextPageParam(page) {
      const rest = page.flatMap(({ slug, next_cursor: cursor }) => (cursor ? { slug, cursor } : []));
      return rest.length > 0 ? rest : null;
    },
    enabled: slugs.length > 0,
    gcTime: 0,
    refetchInterval: RECOUNT_INTERVAL_MS,
    ...(opensBodies(body) && NOT_REPEATED),
  });
  const [stopped, setStopped] = useStateFor(queryKey, false);
  const isLooking = useSweep(query, !stopped);

  const results = query.data?.pages.flat() ?? [];
  const sum = (of: (result: (typeof results)[number]) => number) => results.reduce((sum, each) => sum + of(each), 0);
  const unfinished = query.data?.pages.at(-1)?.filter(({ next_cursor }) => next_cursor) ?? [];
  const matchedIn = (app: App) => sum(({ slug, matched }) => (slug === app.slug ? matched : 0));
  return {
    error: query.error,
    total: query.data && sum(({ matched }) => matched),
    matchedIn,
    unread: sum(({ unread = 0 }) => unread),
    unreadIds: results.flatMap(({ unread_ids = [] }) => unread_ids),
    deliveriesTo: (destinationId: string) => sum(({ deliveries }) => deliveries[destinationId] ?? 0),
    /** Those that have, or may have, events to act on. */
    apps: apps.filter((app) => matchedIn(app) > 0 || unfinished.some(({ slug }) => slug === app.slug)),
    /** There was no time to try the destinations' filters on every event. */
    isUpperBound: results.some(({ exact, next_cursor }) => !exact && !next_cursor),
    /** Set while older events have not been counted. */
    backToMs: query.hasNextPage
      ? Math.max(...unfinished.map(({ next_cursor = "" }) => timeOfCursor(next_cursor)))
      : undefined,
    isLooking,
    setStopped,
  };
}
