import type { Delivery } from "@anyhook/sdk/client";
import { ChevronRight } from "lucide-react";
import { formatDuration } from "../ui/format.ts";
import { AttemptStatus } from "../ui/status.tsx";
import { Time } from "../ui/time.tsx";
import { CodeView } from "./code-view.tsx";
import { ScriptTrace } from "./script-trace.tsx";

type Attempt = Delivery["attempts"][number];

/** `heading` is what the attempts are listed under: a name, or a URL that may have changed since. */
export function AttemptItem({ attempt, heading, open }: { attempt: Attempt; heading: string; open: boolean }) {
  const { number, url, startedAt, durationMs, responseBody, error, counted, skipped, logs, sent } = attempt;
  return (
    <details className="attempt" open={open}>
      <summary>
        <ChevronRight />
        <span className="attempt-number">{counted ? `Attempt ${number}` : "Not counted"}</span>
        <AttemptStatus attempt={attempt} />
        <span className="muted">{formatDuration(durationMs)}</span>
        <Time at={startedAt} />
        {url && url !== heading && <span className="attempt-url mono muted">{url}</span>}
      </summary>
      <div className="stack">
        {!counted && <p className="muted">A probe or an early retry, which spends no attempt.</p>}
        {error && <p className="toned tone-bad">{error}</p>}
        {responseBody && <CodeView label={`Response at ${startedAt}`} text={responseBody} />}
        {skipped && <p className="muted">The destination's script chose to send nothing.</p>}
        {!error && !responseBody && !skipped && <p className="muted">The response had no body.</p>}
        <ScriptTrace logs={logs} sent={sent} when={`at ${startedAt}`} />
      </div>
    </details>
  );
}
