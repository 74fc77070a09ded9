import type { App, Connection } from "@anyhook/sdk/client";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Needs } from "../access/rights.tsx";
import { LIVE_INTERVAL_MS, useApi } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { countOf, formatNumber } from "../ui/format.ts";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Time } from "../ui/time.tsx";

/** Rounds keep the position within about 40 minutes of the present. */
const isRecent = (at: string) => Date.now() - Date.parse(at) < 3_600_000;
const isToday = (at: string) => new Date(at).toDateString() === new Date().toDateString();

export function ReconcileStatus({ app, connection, title }: { app: App; connection: Connection; title: string }) {
  const api = useApi();
  const queries = useQueryClient();
  const start = useMutation({ mutationFn: () => api("POST /apps/{slug}/reconcile", { params: { slug: app.slug } }) });
  const id = start.data?.job.id ?? "";
  const { data: job, error: readError } = useQuery({
    queryKey: ["job", id],
    async queryFn() {
      const { job } = await api("GET /jobs/{id}", { params: { id } });
      await queries.invalidateQueries({ queryKey: ["connection", app.id] });
      return job;
    },
    enabled: id !== "",
    refetchInterval: ({ state }) => state.data?.status === "running" && LIVE_INTERVAL_MS,
  });

  const { checkedUpTo, recovered, unrecoverable, gap, error } = connection;
  const isChecking = start.isPending || job?.status === "running";
  const check = (
    <Needs rung="operate">
      <Button busy={isChecking} onClick={() => start.mutate()}>
        {isChecking ? "Checking…" : "Check now"}
      </Button>
    </Needs>
  );
  return (
    <>
      {error && <Notice tone="bad">{error}</Notice>}
      <Notice
        tone={checkedUpTo && isRecent(checkedUpTo) && !error && unrecoverable === 0 ? "good" : "info"}
        action={check}
      >
        {checkedUpTo ? (
          <>
            Checked against {title} up to{" "}
            <Time at={checkedUpTo} format={isToday(checkedUpTo) ? "minute" : "dayAndMinute"} />
          </>
        ) : (
          `Not checked against ${title} yet`
        )}
        ; {formatNumber(recovered)} recovered. {job?.error !== error && job?.error}
      </Notice>
      {unrecoverable > 0 && (
        <Notice tone="warn">
          {countOf(unrecoverable, "missing event")} could not be recovered: too large, or not kept by {title}. Look
          among its failed deliveries.
        </Notice>
      )}
      {gap && (
        <Notice tone="warn">
          Events from <Time at={gap.from} format="dayAndMinute" /> to <Time at={gap.to} format="dayAndMinute" /> may be
          missing. {title} no longer had that time in its log when the relay could next read it.
        </Notice>
      )}
      <ErrorNotice error={start.error ?? readError} />
    </>
  );
}
