import type { Job } from "@anyhook/sdk/client";
import { useMutation, useQuery } from "@tanstack/react-query";
import { LIVE_INTERVAL_MS, useApi } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { formatNumber } from "../ui/format.ts";
import { Card } from "../ui/layout.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Loaded } from "../ui/states.tsx";
import { Badge, type Tone } from "../ui/status.tsx";
import { Time } from "../ui/time.tsx";

const TYPES: Record<string, string> = {
  replay: "Replay",
  delete_app: "Deleting an app",
  delete_destination: "Deleting a destination",
};

const STATUSES: Record<Job["status"], { label: string; tone: Tone }> = {
  running: { label: "Running", tone: "info" },
  done: { label: "Done", tone: "good" },
  cancelled: { label: "Cancelled", tone: "neutral" },
  failed: { label: "Failed", tone: "bad" },
};

export function JobsCard() {
  const api = useApi();
  const query = useQuery({ queryKey: ["jobs"], queryFn: () => api("GET /jobs"), refetchInterval: LIVE_INTERVAL_MS });
  if (query.data?.jobs.length === 0) return <Card title="Jobs" lead="No replay or deletion in the last week." />;
  return (
    <Card title="Jobs" lead="Long work that runs in the background." flush>
      <Loaded query={query}>
        {({ jobs }) => (
          <table className="table">
            <thead>
              <tr>
                <th>Job</th>
                <th className="optional">Started</th>
                <th>Status</th>
                <th>So far</th>
              </tr>
            </thead>
            <tbody>
              {jobs.map((job) => (
                <JobRow key={job.id} {...job} />
              ))}
            </tbody>
          </table>
        )}
      </Loaded>
    </Card>
  );
}

function JobRow({ id, type, status, createdAt, result, error }: Job) {
  const api = useApi();
  const cancel = useMutation({ mutationFn: () => api("POST /jobs/{id}/cancel", { params: { id } }) });
  const counts = Object.entries(result).map(([name, count]) => `${formatNumber(count)} ${name}`);
  return (
    <tr>
      <td>{TYPES[type] ?? type}</td>
      <td className="optional">
        <Time at={createdAt} />
      </td>
      <td>
        <Badge tone={error ? "bad" : STATUSES[status].tone}>{STATUSES[status].label}</Badge>
      </td>
      <td>
        {error ?? counts.join(", ")}{" "}
        {type === "replay" && status === "running" && (
          <Button busy={cancel.isPending} onClick={() => cancel.mutate()}>
            Cancel replay
          </Button>
        )}
        <ErrorNotice error={cancel.error} />
      </td>
    </tr>
  );
}
