import { useMutation, useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useState } from "react";
import { Needs } from "../access/rights.tsx";
import { useApi } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { countOf } from "../ui/format.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import { UnreadNotice } from "./unread-notice.tsx";
import { useSearchAgainOnceEnded } from "./use-search-again.ts";

const HEADINGS = {
  running: "Erasing",
  done: "Erasure finished",
  cancelled: "Erasure stopped",
  failed: "Erasure failed",
};

export function EraseProgress({ id }: { id: string }) {
  const api = useApi();
  const { data: job, error } = useQuery({
    queryKey: ["job", id],
    queryFn: async () => (await api("GET /jobs/{id}", { params: { id } })).job,
    refetchInterval: ({ state }) => (state.data?.status ?? "running") === "running" && 500,
  });
  const [dismissed, setDismissed] = useState(false);
  const cancel = useMutation({ mutationFn: () => api("POST /jobs/{id}/cancel", { params: { id } }) });
  const status = job?.status ?? "running";
  useSearchAgainOnceEnded(status !== "running");
  if (dismissed) return null;

  return (
    <div className="job-bar">
      <div>
        <strong role="status">{HEADINGS[status]}</strong>{" "}
        <span className="muted">{countOf(job?.result.erased ?? 0, "event")} erased</span>
        <UnreadNotice unread={job?.result.unread} />
        {job?.error && <p className="toned tone-bad">{job.error}</p>}
      </div>
      {status === "running" ? (
        <Needs rung="configure">
          <Button busy={cancel.isPending} onClick={() => cancel.mutate()}>
            Stop erasing
          </Button>
        </Needs>
      ) : (
        <Button tone="quiet" icon={X} aria-label="Dismiss" onClick={() => setDismissed(true)} />
      )}
      <ErrorNotice error={cancel.error ?? error} />
    </div>
  );
}
