import type { App } from "@anyhook/sdk/client";
import { useMutation } from "@tanstack/react-query";
import { RotateCw, X, ZoomIn } from "lucide-react";
import { useState } from "react";
import { Needs } from "../access/rights.tsx";
import { useIdempotency } from "../api/idempotency.ts";
import { useApi } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { countOf, formatRange } from "../ui/format.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import { EraseButton } from "./erase-dialog.tsx";
import { type ChangeFilters, type Filters, selectionOf } from "./filters.ts";
import { iso, type Range } from "./periods.ts";
import { DeliveryCounts, type ReplayChoice, ReplayChoices } from "./replay-choices.tsx";
import { SweepStatus } from "./sweep-status.tsx";
import { UnreadNotice } from "./unread-notice.tsx";
import { type DryRun, useDryRun } from "./use-dry-run.ts";
import { useStateFor } from "./use-sweep.ts";

const RATES_PER_S = [100, 10, 1];
/** Each app is a job of its own, and an account may run this many of a kind at once. */
const MOST_APPS = 20;

interface Props {
  range: Range;
  filters: Filters;
  change: ChangeFilters;
  apps: App[];
  onReplay: (replayId: string) => void;
  onErase: (jobId: string) => void;
}

/** What can be done with the events that the log shows in a range. */
export function SelectionPanel({ range, filters, change, apps: shownApps, onReplay, onErase }: Props) {
  const api = useApi();
  const { once } = useIdempotency();
  const { destination_id, key } = filters.fields;
  const [choice, setChoice] = useStateFor<ReplayChoice>([filters.appSlug, destination_id], {
    only_undelivered: true,
    destination_id,
  });
  const [ratePerS, setRatePerS] = useState("");
  const [from, to] = [iso(range.fromMs), iso(range.toMs)];
  const body = { ...selectionOf(filters), from, to, ...choice };
  const apps = shownApps.filter(({ searchKeys }) => !key || searchKeys.length > 0);
  const targets = apps.filter(({ destinations }) => destinations.length > 0);
  const obstacle = obstacleTo(apps, targets);
  const counts = useDryRun("replay", obstacle ? [] : targets, body);
  const clear = () => change({ from: "", to: "" });

  const start = useMutation({
    async mutationFn() {
      for (const { slug } of counts.apps) {
        const request = { params: { slug }, body: { ...body, rate_per_s: Number(ratePerS) || undefined } };
        const result = await api("POST /apps/{slug}/replay", once(request));
        if ("replay" in result) onReplay(result.replay.id);
      }
      clear();
    },
  });
  const isCounted = counts.backToMs === undefined && !counts.isUpperBound;

  return (
    <section className="selection-panel" aria-label="Selected range">
      <div>
        <strong>{formatRange(range.fromMs, range.toMs)}</strong>
        <p className="muted" role="status">
          {obstacle ?? summaryOf(counts, choice)}
        </p>
        <DeliveryCounts apps={counts.apps} counts={counts} choice={choice} />
        <SweepStatus {...counts} />
        <UnreadNotice {...counts} />
      </div>
      <div className="row">
        {!obstacle && (
          <>
            <ReplayChoices
              app={targets.length === 1 && !destination_id ? targets[0] : undefined}
              choice={choice}
              onChange={setChoice}
            />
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
              disabled={counts.apps.length === 0 || counts.isLooking}
              busy={start.isPending}
              onClick={() => start.mutate()}
            >
              {counts.total && isCounted ? `Replay ${countOf(counts.total, "event")}` : "Replay"}
            </Button>
          </>
        )}
        <Button icon={ZoomIn} onClick={() => change({ since: from, until: to, from: "", to: "" })}>
          Zoom in
        </Button>
        {apps.length > 0 && apps.length <= MOST_APPS && (
          <Needs rung="configure">
            <EraseButton apps={apps} filters={filters} range={range} onStarted={onErase} onDone={clear} />
          </Needs>
        )}
        <Button tone="quiet" icon={X} aria-label="Clear the selection" onClick={clear} />
      </div>
      <ErrorNotice error={start.error ?? counts.error} />
    </section>
  );
}

function summaryOf({ total, backToMs, isUpperBound, error }: DryRun, { only_undelivered }: ReplayChoice): string {
  if (total === undefined) return error ? "Not counted" : "Counting…";
  const bound = backToMs !== undefined ? "At least " : isUpperBound ? "Up to " : "";
  return `${bound}${countOf(total, only_undelivered ? "undelivered event" : "event")} to replay`;
}

function obstacleTo(apps: App[], targets: App[]): string | undefined {
  if (apps.length === 0) return "Choose one of your own apps to replay its events.";
  if (targets.length === 0) return "Add a destination before you replay: these events have nowhere to go.";
  return targets.length > MOST_APPS ? "Choose an app above to replay its events." : undefined;
}
