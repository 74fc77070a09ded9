import type { Event, TransformTrial } from "@anyhook/sdk/client";
import { useEffect, useRef, useState } from "react";
import { ApiError } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { countOf } from "../ui/format.ts";
import { Card } from "../ui/layout.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Badge, type Tone } from "../ui/status.tsx";
import { Time } from "../ui/time.tsx";

const VERDICTS = {
  changed: { label: "Changed", tone: "good" },
  unchanged: { label: "Unchanged", tone: "neutral" },
  skipped: { label: "Skipped", tone: "skipped" },
  failed: { label: "Failed", tone: "bad" },
} satisfies Record<string, { label: string; tone: Tone }>;
type Verdict = keyof typeof VERDICTS;

function verdictOn({ error, skipped, changed }: TransformTrial): Verdict {
  if (error) return "failed";
  return skipped ? "skipped" : changed ? "changed" : "unchanged";
}

export function VerdictBadge({ trial }: { trial: TransformTrial }) {
  const { label, tone } = VERDICTS[verdictOn(trial)];
  return <Badge tone={tone}>{label}</Badge>;
}

interface Props {
  events: Event[];
  tryOn: (eventId: string, signal: AbortSignal) => Promise<TransformTrial>;
  onChoose: (eventId: string) => void;
}

/** Its results are for one version of the script, so give it a new key with each. */
export function RecentTrial({ events, tryOn, onChoose }: Props) {
  const [tried, setTried] = useState<{ event: Event; trial: TransformTrial }[]>();
  const [isRunning, setRunning] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  const stopping = useRef<AbortController>(undefined);
  useEffect(() => () => stopping.current?.abort(), []);

  async function run() {
    stopping.current = new AbortController();
    const { signal } = stopping.current;
    setTried([]);
    setError(null);
    setRunning(true);
    for (const event of events) {
      try {
        // Fifty bodies would take a lot of memory, and only the verdict is shown.
        const trial = { ...(await tryOn(event.id, signal)), request: null };
        setTried((before = []) => [...before, { event, trial }]);
      } catch (cause) {
        if (cause instanceof ApiError && cause.status === 404) continue;
        if (!signal.aborted) setError(cause as Error);
        break;
      }
    }
    setRunning(false);
  }

  const counts = Object.keys(VERDICTS).map(
    (verdict) => `${tried?.filter(({ trial }) => verdictOn(trial) === verdict).length} ${verdict}`,
  );
  const notable = tried?.filter(({ trial }) => trial.error || trial.skipped) ?? [];
  const lead = (
    <span role="status">
      {tried
        ? `${isRunning ? "So far, of" : "Of"} ${countOf(tried.length, "event")}: ${counts.join(", ")}.`
        : `Runs the script on the app's latest ${countOf(events.length, "event")}, and sends nothing.`}
    </span>
  );
  const action = isRunning ? (
    <Button onClick={() => stopping.current?.abort()}>Stop</Button>
  ) : (
    <Button onClick={run}>Try on recent events</Button>
  );
  return (
    <Card title="Recent events" lead={lead} actions={action}>
      {(error || notable.length > 0) && (
        <>
          <ErrorNotice error={error} />
          <ul className="trials">
            {notable.map(({ event, trial }) => (
              <li key={event.id} className="row">
                <VerdictBadge trial={trial} />
                <Button tone="link" onClick={() => onChoose(event.id)}>
                  {event.eventType ?? event.id}
                </Button>
                <span className="muted">{trial.error ?? <Time at={event.receivedAt} />}</span>
              </li>
            ))}
          </ul>
        </>
      )}
    </Card>
  );
}
