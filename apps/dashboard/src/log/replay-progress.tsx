import type { Replay } from "@anyhook/sdk/client";
import { useMutation, useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useState } from "react";
import { Needs } from "../access/rights.tsx";
import { LIVE_INTERVAL_MS, useApi, useApps } from "../api/queries.ts";
import { destinationName } from "../apps/destination-name.ts";
import { WaitingNote } from "../event/waiting-note.tsx";
import { Button } from "../ui/button.tsx";
import { formatNumber } from "../ui/format.ts";
import { Meter } from "../ui/meter.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { useSearchAgainOnceEnded } from "./use-search-again.ts";

const HEADINGS = { running: "Replaying", done: "Replay finished", cancelled: "Replay cancelled" };

/** The replays started from this page, and any other that is seen running, until each is dismissed. */
export function ReplayProgress({ startedIds }: { startedIds: string[] }) {
  const api = useApi();
  const { data: replays = [] } = useQuery({
    queryKey: ["replays"],
    queryFn: async () => (await api("GET /replays")).replays,
    refetchInterval({ state }) {
      const running = state.data?.filter(({ status }) => status === "running") ?? [];
      return running.some(({ waitingFor }) => !waitingFor) ? 500 : running.length > 0 ? LIVE_INTERVAL_MS : 15_000;
    },
  });
  return replays.map((replay) => <Progress key={replay.id} replay={replay} ours={startedIds.includes(replay.id)} />);
}

function Progress({ replay, ours }: { replay: Replay; ours: boolean }) {
  const { id, appSlug, status, total, delivered, failed, waitingFor } = replay;
  const api = useApi();
  const [seenRunning] = useState(status === "running");
  const [dismissed, setDismissed] = useState(false);
  const cancel = useMutation({ mutationFn: () => api("POST /replays/{id}/cancel", { params: { id } }) });
  const app = useApps().data?.find(({ slug }) => slug === appSlug);
  const awaited = app?.destinations.find((destination) => destination.id === waitingFor?.destinationId);
  useSearchAgainOnceEnded((ours || seenRunning) && status !== "running");
  if (dismissed || !(ours || seenRunning)) return null;

  return (
    <div className="job-bar">
      <div>
        <strong role="status">{HEADINGS[status]}</strong>{" "}
        <span className="muted">
          {appSlug}: {formatNumber(delivered)} of {formatNumber(total)} delivered
          {failed > 0 && `, ${formatNumber(failed)} failed at the first attempt`}
        </span>
        <Meter label={`Replay of ${appSlug}`} total={total} parts={{ good: delivered, bad: failed }} />
      </div>
      {status === "running" ? (
        <Needs rung="operate">
          <Button busy={cancel.isPending} onClick={() => cancel.mutate()}>
            Cancel replay
          </Button>
        </Needs>
      ) : (
        <Button tone="quiet" icon={X} aria-label="Dismiss" onClick={() => setDismissed(true)} />
      )}
      {waitingFor && <WaitingNote wait={waitingFor} app={app} subject={awaited && destinationName(awaited)} />}
      <ErrorNotice error={cancel.error} />
    </div>
  );
}
