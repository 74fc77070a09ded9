import type { Job } from "@anyhook/sdk/client";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useCan } from "../access/rights.tsx";
import { LIVE_INTERVAL_MS, useApi } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { formatNumber } from "../ui/format.ts";
import { Card, Table } from "../ui/layout.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Loaded } from "../ui/states.tsx";
import { Badge, type Tone } from "../ui/status.tsx";
import { Time } from "../ui/time.tsx";

const TYPES: Record<string, string> = {
  replay: "Replay",
  erase: "Erasure",
  reconcile: "Checking against the provider",
  index_search_keys: "Indexing search keys",
  delete_app: "Deleting an app",
  delete_destination: "Deleting a destination",
};

const CANCEL_LABELS: Record<string, string> = {
  replay: "Cancel replay",
  erase: "Stop erasing",
  reconcile: "Stop checking",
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
  if (query.data?.jobs.length === 0)
    return <Card title="Jobs" lead="No replay, erasure or other long work in the last week." />;
  return (
    <Card title="Jobs" lead="Long work that runs in the background." flush>
      <Loaded query={query}>
        {({ jobs }) => (
          <Table>
            <thead>
              <tr>
                <th>Job</th>
                <th className="optional">Started</th>
                <th>Status</th>
                <th>Progress</th>
              </tr>
            </thead>
            <tbody>
              {jobs.map((job) => (
                <JobRow key={job.id} {...job} />
              ))}
            </tbody>
          </Table>
        )}
      </Loaded>
    </Card>
  );
}

/** Such as "2 of 3 delivered, 1 failed". A type of job may bring counts of its own. */
function progressOf({ total, delivered, ...others }: Job["result"]): string {
  const sent = total === undefined ? [] : [`${formatNumber(delivered ?? 0)} of ${formatNumber(total)} delivered`];
  const rest = Object.entries(others).flatMap(([name, count]) => (count > 0 ? `${formatNumber(count)} ${name}` : []));
  return [...sent, ...rest].join(", ");
}

function JobRow({ id, type, status, createdAt, result, error }: Job) {
  const api = useApi();
  const can = useCan();
  const cancel = useMutation({ mutationFn: () => api("POST /jobs/{id}/cancel", { params: { id } }) });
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
        <div className="job-progress">
          <span>{progressOf(result)}</span>
          {CANCEL_LABELS[type] && status === "running" && can(type === "erase" ? "configure" : "operate") && (
            <Button busy={cancel.isPending} onClick={() => cancel.mutate()}>
              {CANCEL_LABELS[type]}
            </Button>
          )}
        </div>
        {error && <p className="hint">{error}</p>}
        <ErrorNotice error={cancel.error} />
      </td>
    </tr>
  );
}
