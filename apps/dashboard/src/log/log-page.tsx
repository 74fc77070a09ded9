import type { App } from "@anyhook/sdk/client";
import { Inbox, SearchX } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { useApps } from "../api/queries.ts";
import { SampleEvent } from "../apps/sample-event.tsx";
import { Button } from "../ui/button.tsx";
import { Page } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Chart } from "./chart.tsx";
import { EventTable } from "./event-table.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { type ChangeFilters, type Filters, useFilters } from "./filters.ts";
import { Legend } from "./legend.tsx";
import { iso, PERIODS } from "./periods.ts";
import { useBuckets, useEvents } from "./queries.ts";
import { RangeReplay } from "./range-replay.tsx";
import { ReplayProgress } from "./replay-progress.tsx";

export function LogPage() {
  const [filters, change] = useFilters();
  const apps = useApps().data;
  const buckets = useBuckets(filters);
  const events = useEvents(filters);
  const [startedReplayIds, setStartedReplayIds] = useState<string[]>([]);
  const shownApps = apps?.filter(({ slug }) => !filters.appSlug || slug === filters.appSlug);
  const onlyApp = shownApps?.length === 1 ? shownApps[0] : undefined;

  const live = !filters.search && !events.error && (
    <span className="live muted">
      <span className="pulse tone-good" /> Live
    </span>
  );
  return (
    <Page title="Events" badge={live} wide>
      <FilterBar filters={filters} change={change} apps={apps ?? []} />
      {onlyApp?.destinations.length === 0 && (
        <Notice>
          Events are stored, but not sent anywhere yet.{" "}
          <Link href={`/dashboard/apps/${onlyApp.slug}`}>Add a destination</Link>
        </Notice>
      )}
      {/* A failure of both is one failure, and the log below reports it. */}
      {!(events.error && !buckets.data) && (
        <section className="card" aria-label="Events over time">
          <Loaded query={events.error ? { ...buckets, error: null } : buckets}>
            {(data) => (
              <>
                <Legend buckets={data} statuses={filters.statuses} onChange={(all) => change({ status: all.join() })} />
                <Chart
                  buckets={data}
                  statuses={filters.statuses}
                  selection={filters.selection}
                  onSelect={(range) => change({ from: range && iso(range.fromMs), to: range && iso(range.toMs) })}
                />
              </>
            )}
          </Loaded>
          {filters.selection && (
            <RangeReplay
              range={filters.selection}
              filters={filters}
              change={change}
              apps={shownApps}
              onStarted={(id) => setStartedReplayIds((ids) => [...ids, id])}
            />
          )}
          <ReplayProgress startedIds={startedReplayIds} />
        </section>
      )}
      <section className="card" aria-label="Event log" aria-busy={events.isPlaceholderData}>
        <Loaded query={events}>
          {({ pages }) => {
            const found = pages.flatMap((page) => page.events);
            return (
              <>
                {found.length > 0 && <EventTable events={found} />}
                {found.length === 0 && !events.hasNextPage && (
                  <NoEvents filters={filters} change={change} apps={shownApps} />
                )}
                {events.hasNextPage && (
                  <div className="card-footer row">
                    {found.length === 0 && <span className="muted">No match in the newest events.</span>}
                    <Button busy={events.isFetchingNextPage} onClick={() => events.fetchNextPage()}>
                      {filters.search ? "Search further back" : "Show older events"}
                    </Button>
                  </div>
                )}
              </>
            );
          }}
        </Loaded>
      </section>
    </Page>
  );
}

function NoEvents({ filters, change, apps }: { filters: Filters; change: ChangeFilters; apps: App[] | undefined }) {
  const { statuses, eventType, search, selection, zoom, period } = filters;
  const longer = period !== "90d" && !zoom && !selection && (
    <Button tone="link" onClick={() => change({ last: "90d" })}>
      Look at the last 90 days
    </Button>
  );
  if (statuses.length > 0 || eventType || search || selection || zoom) {
    return (
      <Empty icon={SearchX} title="No events match">
        <Link href="/dashboard">Clear the filters</Link>
        {longer}
      </Empty>
    );
  }
  const [app] = apps ?? [];
  return (
    <Empty icon={Inbox} title={`No events in the ${PERIODS[period].label.toLowerCase()}`}>
      <p className="muted">
        Paste an <Link href="/dashboard/apps">app's inbound URL</Link> into your provider. Events appear here as they
        arrive.
      </p>
      {app?.providerSecretCount === 0 && <SampleEvent inboundUrl={app.inboundUrl} />}
      {longer}
    </Empty>
  );
}
