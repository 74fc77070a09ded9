import type { App } from "@anyhook/sdk/client";
import { useMutation } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { useIdempotency } from "../api/idempotency.ts";
import { useApi } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { Cancel, DialogButton } from "../ui/dialog.tsx";
import { Checkbox } from "../ui/form.tsx";
import { countOf, formatNumber, formatRange } from "../ui/format.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import { type Filters, narrows, selectionOf } from "./filters.ts";
import { iso, type Range } from "./periods.ts";
import { SweepStatus } from "./sweep-status.tsx";
import { UnreadNotice } from "./unread-notice.tsx";
import { useDryRun } from "./use-dry-run.ts";

interface Props {
  apps: App[];
  filters: Filters;
  range: Range;
  onStarted: (jobId: string) => void;
  onDone: () => void;
}

export function EraseButton(props: Props) {
  return (
    <DialogButton label="Erase" title="Erase these events?" tone="quiet" icon={Trash2}>
      {(close) => <Erasure {...props} close={close} />}
    </DialogButton>
  );
}

function Erasure({ apps, filters, range, onStarted, onDone, close }: Props & { close: () => void }) {
  const api = useApi();
  const { once } = useIdempotency();
  const [anyTime, setAnyTime] = useState(false);
  // Events that arrive while the count is being read are not part of it.
  const [openedMs] = useState(() => Date.now());
  const toMs = anyTime ? openedMs : Math.max(Math.min(range.toMs, openedMs), range.fromMs);
  const body = { ...selectionOf(filters), from: anyTime ? undefined : iso(range.fromMs), to: iso(toMs) };
  const counts = useDryRun("erase", apps, body);
  const { total } = counts;
  const isCounted = total !== undefined && counts.backToMs === undefined;
  const erase = useMutation({
    async mutationFn() {
      for (const { slug } of counts.apps) {
        const result = await api("POST /apps/{slug}/erase", once({ params: { slug }, body }));
        if ("job" in result) onStarted(result.job.id);
      }
      onDone();
    },
  });
  const perApp = counts.apps.map((app) => `${formatNumber(counts.matchedIn(app))} in ${app.name}`);

  return (
    <>
      <p>
        Every event that {narrows(filters) ? "matches the log's filters and " : ""}arrived{" "}
        {anyTime ? "at any time" : `in ${formatRange(range.fromMs, range.toMs)}`} is erased for good, with its body,
        deliveries and attempts. Any that is still waiting is never sent.
      </p>
      {narrows(filters) && (
        <Checkbox
          name="any_time"
          label="Also matches from any other time"
          checked={anyTime}
          onChange={(event) => setAnyTime(event.target.checked)}
        />
      )}
      <p role="status">
        <strong>{total === undefined ? "Counting…" : `${countOf(total, "event")}${isCounted ? "" : " so far"}`}</strong>
        {perApp.length > 0 && `: ${perApp.join(", ")}`}
      </p>
      <SweepStatus {...counts} />
      <UnreadNotice {...counts} />
      <ErrorNotice error={erase.error ?? counts.error} />
      <div className="form-actions row">
        <Button tone="danger" disabled={!isCounted || !total} busy={erase.isPending} onClick={() => erase.mutate()}>
          {isCounted ? `Erase ${countOf(total, "event")}` : "Erase events"}
        </Button>
        <Cancel onClick={close} />
      </div>
    </>
  );
}
