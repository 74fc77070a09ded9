import type { App, DestinationHealth } from "@anyhook/sdk/client";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Pause, Play, RotateCw } from "lucide-react";
import { Link } from "wouter";
import { Needs } from "../access/rights.tsx";
import { LIVE_INTERVAL_MS, useApi } from "../api/queries.ts";
import { currentPage } from "../base-path.ts";
import { Button } from "../ui/button.tsx";
import { countOf, formatNumber } from "../ui/format.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import { Badge, type Tone } from "../ui/status.tsx";
import { Ago, Countdown } from "../ui/time.tsx";
import type { DestinationParams } from "./destination-name.ts";

/** A call that hangs must not leave the last state on screen for good. */
const HEALTH_DEADLINE_MS = 10_000;

const STATES: Record<DestinationHealth["state"], { label: string; tone: Tone }> = {
  healthy: { label: "Healthy", tone: "good" },
  failing: { label: "Failing", tone: "warn" },
  stalled: { label: "Stalled", tone: "warn" },
  circuit_open: { label: "Breaker open", tone: "held" },
  paused: { label: "Paused", tone: "neutral" },
};

export function useHealth({ id, slug, destinations }: App) {
  const api = useApi();
  const { data, error } = useQuery({
    queryKey: ["health", id],
    queryFn: async ({ signal }) => {
      const request = { params: { slug }, signal: AbortSignal.any([signal, AbortSignal.timeout(HEALTH_DEADLINE_MS)]) };
      return (await api("GET /apps/{slug}/health", request)).destinations;
    },
    enabled: destinations.length > 0,
    refetchInterval: LIVE_INTERVAL_MS,
  });
  // What was true before the relay went away may be false by now.
  return { error, of: (destinationId: string) => (error ? undefined : data?.find((one) => one.id === destinationId)) };
}

interface Props {
  health: DestinationHealth | undefined;
  params: DestinationParams;
  /** An alert channel cannot be paused. */
  canPause?: boolean;
}

export function HealthRow({ health, params, canPause = true }: Props) {
  const api = useApi();
  const change = useMutation({
    mutationFn: (body: { enabled: boolean }) => api("PATCH /apps/{slug}/destinations/{id}", { params, body }),
  });
  const retry = useMutation({ mutationFn: () => api("POST /apps/{slug}/destinations/{id}/retry", { params }) });
  if (!health) return null;

  const { state, failuresInARow, backlog, oldestWaitingAt, oldestWaitingEventId, nextProbeAt } = health;
  const paused = state === "paused";
  return (
    <div className="health">
      <div className="row">
        <p className="health-figures row">
          <span role="status">
            <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
          </span>
          {backlog > 0 ? <strong>{formatNumber(backlog)} waiting</strong> : <span className="muted">No backlog</span>}
          {oldestWaitingAt && oldestWaitingEventId && (
            <span className="muted">
              <Link href={`/dashboard/events/${oldestWaitingEventId}`} state={{ from: currentPage() }}>
                Oldest event
              </Link>{" "}
              arrived <Ago at={oldestWaitingAt} />
            </span>
          )}
          {failuresInARow > 0 && <span className="muted">{countOf(failuresInARow, "failure")} in a row</span>}
          {nextProbeAt && (
            <span className="muted">
              Next probe <Countdown to={nextProbeAt} />
            </span>
          )}
        </p>
        <Needs rung="operate">
          <div className="row">
            {backlog > 0 && !paused && (
              <Button icon={RotateCw} busy={retry.isPending} onClick={() => retry.mutate()}>
                Retry now
              </Button>
            )}
            {canPause && (
              <Button
                icon={paused ? Play : Pause}
                busy={change.isPending}
                onClick={() => change.mutate({ enabled: paused })}
              >
                {paused ? "Resume" : "Pause"}
              </Button>
            )}
          </div>
        </Needs>
      </div>
      {state === "stalled" && <p className="hint">An event has waited too long. Open the oldest to see what for.</p>}
      <ErrorNotice error={change.error ?? retry.error} />
    </div>
  );
}
