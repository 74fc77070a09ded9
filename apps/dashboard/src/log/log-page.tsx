import type { App } from "@anyhook/sdk/client";
import { useQueryClient } from "@tanstack/react-query";
import { Inbox, ListChecks, SearchX } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { Needs, useCan } from "../access/rights.tsx";
import { useApps } from "../api/queries.ts";
import { SampleEvent } from "../apps/sample-event.tsx";
import { Button } from "../ui/button.tsx";
import { Page } from "../ui/layout.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Chart } from "./chart.tsx";
import { EraseProgress } from "./erase-progress.tsx";
import { EventTable } from "./event-table.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { appsIn, type ChangeFilters, type Filters, narrows, opensBodies, useFilters } from "./filters.ts";
import { Legend } from "./legend.tsx";
import { LiveBadge } from "./live-badge.tsx";
import { chartRange, iso, PERIODS, type Range } from "./periods.ts";
import { SEARCH, useBuckets, useEvents } from "./queries.ts";
import { ReplayProgress } from "./replay-progress.tsx";
import { SelectionPanel } from "./selection-panel.tsx";
import { writeStatusWords } from "./status-words.ts";
import { SweepStatus } from "./sweep-status.tsx";
import { useStateFor } from "./use-sweep.ts";

export function LogPage() {
  const [filters, change] = useFilters();
  const { appSlug, fields, standings, period, zoom, selection, mistake } = filters;
  const can = useCan();
  const client = useQueryClient();
  const apps = useApps().data;
  const view = JSON.stringify([appSlug, fields, standings, period, zoom, selection]);
  const [stopped, setStopped] = useStateFor(view, false);
  const chart = useBuckets(filters, stopped);
  const log = useEvents(filters, stopped);
  const [replayIds, setReplayIds] = useState<string[]>([]);
  const [erasureIds, setErasureIds] = useState<string[]>([]);
  const shownApps = apps && appsIn(filters, apps);
  const isSearch = opensBodies(fields);
  // A search is kept only for coming back from one of its events. Typed again, it must find what has come since.
  useEffect(() => {
    if (view) client.removeQueries({ queryKey: [SEARCH], type: "inactive" });
  }, [view, client]);

  const select = (range: Range | undefined) =>
    change({ from: range && iso(range.fromMs), to: range && iso(range.toMs) });
  function searchAgain() {
    setStopped(false);
    void client.resetQueries({ queryKey: [SEARCH] });
  }
  const actions = !mistake && (
    <>
      {isSearch && <Button onClick={searchAgain}>Search again</Button>}
      <Needs rung="operate">
        <Button icon={ListChecks} onClick={() => select(zoom ?? chartRange(period, undefined))}>
          Select all
        </Button>
      </Needs>
    </>
  );

  return (
    <Page title="Events" badge={!isSearch && !mistake && <LiveBadge query={log.query} />} actions={actions} wide>
      <FilterBar filters={filters} change={change} apps={apps ?? []} />
      {shownApps && <AppNotices filters={filters} apps={shownApps} />}
      {mistake && (
        <Notice tone="bad" action={<Link href="/dashboard">Clear the filters</Link>}>
          {mistake}
        </Notice>
      )}
      {/* A failure of both is one failure, and the log below reports it. */}
      {!mistake && !(log.query.error && !chart.query.data) && (
        <section className="card" aria-label="Events over time">
          <Loaded query={log.query.error ? { ...chart.query, error: null } : chart.query}>
            {({ buckets }) => (
              <>
                <Legend
                  buckets={buckets}
                  standings={standings}
                  onChange={(chosen) => change({ status: writeStatusWords(chosen) })}
                />
                <Chart {...{ buckets, standings, selection }} backToMs={chart.backToMs} onSelect={select} />
                {chart.backToMs !== undefined && (
                  <div className="card-footer row">
                    <SweepStatus {...chart} setStopped={setStopped} />
                  </div>
                )}
              </>
            )}
          </Loaded>
          {selection && shownApps && can("operate") && (
            <SelectionPanel
              range={selection}
              filters={filters}
              change={change}
              apps={shownApps}
              onReplay={(id) => setReplayIds((ids) => [...ids, id])}
              onErase={(id) => setErasureIds((ids) => [...new Set([...ids, id])])}
            />
          )}
          <ReplayProgress startedIds={replayIds} />
          {erasureIds.map((id) => (
            <EraseProgress key={id} id={id} />
          ))}
        </section>
      )}
      {!mistake && (
        <section className="card" aria-label="Event log" aria-busy={log.query.isPlaceholderData}>
          <ErrorNotice error={log.refreshError} />
          <Loaded query={log.query}>
            {() => (
              <>
                {log.rows.length > 0 && <EventTable events={log.rows} />}
                {log.rows.length === 0 && !log.query.hasNextPage && (
                  <NoEvents filters={filters} change={change} apps={shownApps} />
                )}
                {log.query.hasNextPage && (
                  <div className="card-footer row">
                    {log.wantsMore && (isSearch || stopped || log.rows.length === 0) ? (
                      <SweepStatus {...log} setStopped={setStopped} />
                    ) : (
                      <Button
                        busy={log.isLooking}
                        onClick={() => {
                          setStopped(false);
                          log.showMore();
                        }}
                      >
                        {isSearch ? "Search further back" : "Show older events"}
                      </Button>
                    )}
                  </div>
                )}
              </>
            )}
          </Loaded>
        </section>
      )}
    </Page>
  );
}

function AppNotices({ filters, apps }: { filters: Filters; apps: App[] }) {
  const [only] = apps.length === 1 ? apps : [];
  return (
    <>
      {only?.destinations.length === 0 && (
        <Notice>
          Events are stored, but not sent anywhere yet.{" "}
          <Link href={`/dashboard/apps/${only.slug}`}>Add a destination</Link>
        </Notice>
      )}
      {filters.fields.key && apps.some((app) => app.searchKeys.length > 0 && !app.searchKeysReady) && (
        <Notice tone="warn">Stored events are still being indexed, so the search key may miss some.</Notice>
      )}
    </>
  );
}

function NoEvents({ filters, change, apps }: { filters: Filters; change: ChangeFilters; apps: App[] | undefined }) {
  const { selection, zoom, period } = filters;
  const longer = period !== "90d" && !zoom && !selection && (
    <Button tone="link" onClick={() => change({ last: "90d" })}>
      Look at the last 90 days
    </Button>
  );
  if (narrows(filters) || selection || zoom) {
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
