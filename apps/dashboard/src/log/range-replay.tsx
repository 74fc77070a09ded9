import type { App } from "@anyhook/sdk/client";
import { useMutation, useQuery } from "@tanstack/react-query";
import { RotateCw, X, ZoomIn } from "lucide-react";
import { useState } from "react";
import { useApi } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { countOf, formatNumber, formatRange } from "../ui/format.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import type { EventStatus } from "../ui/status.tsx";
import type { ChangeFilters, Filters } from "./filters.ts";
import { iso, type Range } from "./periods.ts";

const UNDELIVERED: EventStatus[] = ["failed", "retrying", "circuit_open", "quota_exceeded"];
const RATES_PER_S = [100, 10, 1];
/** Each app is a replay of its own, and an account may run this many at once. */
const MOST_APPS = 20;
const RECOUNT_INTERVAL_MS = 5000;

interface Props {
  range: Range;
  filters: Filters;
  change: ChangeFilters;
  apps: App[] | undefined;
  onStarted: (replayId: string) => void;
}

export function RangeReplay({ range, filters, change, apps, onStarted }: Props) {
  const api = useApi();
  const [everything, setEverything] = useState(false);
  const [ratePerS, setRatePerS] = useState("");
  const [started] = useState(() => new Set<string>());
  const byLegend = filters.statuses.length > 0;
  const [from, to] = [iso(range.fromMs), iso(range.toMs)];
  const status = byLegend ? filters.statuses : everything ? undefined : UNDELIVERED;
  const selection = { from, to, status, event_type: filters.eventType };
  const targets = apps?.filter((app) => app.destinations.length > 0).map((app) => app.slug) ?? [];
  const obstacle = apps && obstacleTo(apps, targets);
  const replay = (slug: string, options: { dry_run?: boolean; rate_per_s?: number }) =>
    api("POST /apps/{slug}/replay", { params: { slug }, body: { ...selection, ...options } });

  const counts = useQuery({
    queryKey: ["dry run", targets, selection],
    async queryFn() {
      async function dryRun(slug: string) {
        const result = await replay(slug, { dry_run: true });
        return { slug, matched: "matched" in result ? result.matched : 0 };
      }
      const all = await Promise.all(targets.map(dryRun));
      return all.filter(({ matched }) => matched > 0);
    },
    enabled: Boolean(apps) && !obstacle,
    refetchInterval: RECOUNT_INTERVAL_MS,
  });
  const total = counts.data?.reduce((sum, { matched }) => sum + matched, 0);

  const start = useMutation({
    async mutationFn() {
      for (const { slug } of counts.data ?? []) {
        // When one app is refused, another press must not replay those before it again.
        const request = JSON.stringify([slug, selection]);
        if (started.has(request)) continue;
        const result = await replay(slug, { rate_per_s: Number(ratePerS) || undefined });
        if ("replay" in result) onStarted(result.replay.id);
        started.add(request);
      }
      // The progress bar takes this panel's place, so a second press cannot send everything twice.
      change({ from: "", to: "" });
    },
  });

  const perApp = targets.length > 1 && counts.data?.map(({ slug, matched }) => `${formatNumber(matched)} in ${slug}`);
  const summary =
    total === undefined
      ? "Counting…"
      : `${countOf(total, status === UNDELIVERED ? "undelivered event" : "event")} to replay` +
        (perApp && total > 0 ? `: ${perApp.join(", ")}` : "");

  return (
    <section className="range-replay" aria-label="Selected range">
      <div>
        <strong>{formatRange(range.fromMs, range.toMs)}</strong>
        <p className="muted" role="status">
          {obstacle || summary}
        </p>
        {filters.search && <p className="toned tone-warn">The search does not narrow a replay.</p>}
      </div>
      <div className="row">
        {!obstacle && (
          <>
            {!byLegend && (
              <select
                aria-label="Events to replay"
                value={everything ? "all" : "undelivered"}
                onChange={(event) => setEverything(event.target.value === "all")}
              >
                <option value="undelivered">Undelivered only</option>
                <option value="all">All events</option>
              </select>
            )}
            <select aria-label="Replay speed" value={ratePerS} onChange={(event) => setRatePerS(event.target.value)}>
              <option value="">Full speed</option>
              {RATES_PER_S.map((rate) => (
                <option key={rate} value={rate}>
                  {rate} a second{targets.length > 1 && ", per app"}
                </option>
              ))}
            </select>
            <Button
              tone="primary"
              icon={RotateCw}
              disabled={!total}
              busy={start.isPending}
              onClick={() => start.mutate()}
            >
              {total ? `Replay ${countOf(total, "event")}` : "Replay"}
            </Button>
          </>
        )}
        <Button icon={ZoomIn} onClick={() => change({ since: from, until: to, from: "", to: "" })}>
          Zoom in
        </Button>
        <Button tone="quiet" icon={X} aria-label="Clear the selection" onClick={() => change({ from: "", to: "" })} />
      </div>
      <ErrorNotice error={start.error ?? counts.error} />
    </section>
  );
}

function obstacleTo(apps: App[], targets: string[]): string | undefined {
  if (apps.length === 0) return "Choose one of your own apps to replay its events.";
  if (targets.length === 0) return "Add a destination before you replay: these events have nowhere to go.";
  return targets.length > MOST_APPS ? "Choose an app above to replay its events." : undefined;
}
