import { useMutation } from "@tanstack/react-query";
import type { ResultOf } from "../api/client.ts";
import { useApi, useProviders } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { formatDuration } from "../ui/format.ts";
import { Table } from "../ui/layout.tsx";
import { Meter } from "../ui/meter.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Badge, ResponseStatus, type Tone } from "../ui/status.tsx";
import type { DestinationParams } from "./destination-name.ts";

type Check = ResultOf<"POST /apps/{slug}/destinations/{id}/timeout-check">;
type Timing = Check["cold"];

export function TimeoutCheck({ url, params, close }: { url: string; params: DestinationParams; close: () => void }) {
  const api = useApi();
  const check = useMutation({ mutationFn: () => api("POST /apps/{slug}/destinations/{id}/timeout-check", { params }) });
  return (
    <>
      <p>
        Would your handler meet each provider's deadline without the relay? This sends{" "}
        <strong>two real, signed test requests</strong> to <code>{url}</code>, one after the other, and times them.
      </p>
      <ErrorNotice error={check.error} />
      {check.data && <Results {...check.data} />}
      <div className="form-actions row">
        <Button tone="primary" busy={check.isPending} onClick={() => check.mutate()}>
          {check.isPending ? "Waiting for your handler…" : check.data ? "Send two more" : "Send two requests"}
        </Button>
        <Button onClick={close}>{check.data ? "Done" : "Cancel"}</Button>
      </div>
    </>
  );
}

function Results({ cold, warm, deadlines, timeout_s: ownS }: Check) {
  const providers = useProviders().data;
  return (
    <>
      <div className="tiles" role="status">
        <TimingTile title="First, cold" {...cold} />
        <TimingTile title="Second, warm" {...warm} />
      </div>
      {Math.max(cold.duration_ms, warm.duration_ms) > ownS * 1000 && (
        <Notice tone="warn">
          That is past this destination's own timeout of {ownS} s, so a delivery would have failed.
        </Notice>
      )}
      <Table className="deadlines">
        <thead>
          <tr>
            <th>Provider</th>
            <th>Deadline</th>
            <th>Cold</th>
            <th>Warm</th>
          </tr>
        </thead>
        <tbody>
          {deadlines.map(({ provider, seconds, estimated, cold_ok, warm_ok }) => (
            <tr key={provider}>
              <td>{providers?.find(({ name }) => name === provider)?.title ?? provider}</td>
              <td className="deadline">
                {estimated && "~"}
                {seconds} s
              </td>
              <Verdict timing={cold} seconds={seconds} ok={cold_ok} />
              <Verdict timing={warm} seconds={seconds} ok={warm_ok} />
            </tr>
          ))}
        </tbody>
      </Table>
      {deadlines.some(({ estimated }) => estimated) && (
        <p className="hint">~ marks a cautious guess, where the provider publishes no deadline.</p>
      )}
    </>
  );
}

function TimingTile({ title, duration_ms, response_status, error }: Timing & { title: string }) {
  return (
    <div className="tile">
      <span className="muted">{title}</span>
      <strong>{formatDuration(duration_ms)}</strong>
      <span>
        <ResponseStatus status={response_status} /> {error}
      </span>
    </div>
  );
}

function verdictOn({ response_status: status, duration_ms: ms }: Timing, seconds: number, ok: boolean): [Tone, string] {
  if (ok) return Number(status) < 300 ? ["good", "In time"] : ["warn", "Refused"];
  const hasFailed = status === null || status >= 500;
  return ["bad", hasFailed && ms <= seconds * 1000 ? "Failed" : "Too slow"];
}

function Verdict({ timing, seconds, ok }: { timing: Timing; seconds: number; ok: boolean }) {
  const [tone, words] = verdictOn(timing, seconds, ok);
  return (
    <td>
      <div className="verdict">
        <Badge tone={tone}>{words}</Badge>
        <Meter label="Share of the deadline used" total={seconds * 1000} parts={{ [tone]: timing.duration_ms }} />
      </div>
    </td>
  );
}
