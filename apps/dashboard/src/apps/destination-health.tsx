import type { DestinationHealth } from "@anyhook/sdk/client";
import { useMutation } from "@tanstack/react-query";
import { Pause, Play, RotateCw } from "lucide-react";
import { Link } from "wouter";
import { useApi } from "../api/queries.ts";
import { currentPage } from "../base-path.ts";
import { Button } from "../ui/button.tsx";
import { countOf, formatNumber } from "../ui/format.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import { Badge, type Tone } from "../ui/status.tsx";
import { Ago, Countdown } from "../ui/time.tsx";
import type { DestinationParams } from "./destination-name.ts";

const STATES: Record<DestinationHealth["state"], { label: string; tone: Tone }> = {
  healthy: { label: "Healthy", tone: "good" },
  failing: { label: "Failing", tone: "warn" },
  stalled: { label: "Stalled", tone: "warn" },
  circuit_open: { label: "Breaker open", tone: "held" },
  paused: { label: "Paused", tone: "neutral" },
};

export function HealthRow({ health, params }: { health: DestinationHealth; params: DestinationParams }) {
  const { state, failuresInARow, backlog, oldestWaitingAt, oldestWaitingEventId, nextProbeAt } = health;
  const api = useApi();
  const change = useMutation({
    mutationFn: (body: { enabled?: boolean }) => api("PATCH /apps/{slug}/destinations/{id}", { params, body }),
  });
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
        <div className="row">
          {/* Any change to a destination closes its breaker, even an empty one. */}
          {state === "circuit_open" && (
            <Button icon={RotateCw} busy={change.isPending} onClick={() => change.mutate({})}>
              Retry now
            </Button>
          )}
          <Button
            icon={paused ? Play : Pause}
            busy={change.isPending}
            onClick={() => change.mutate({ enabled: paused })}
          >
            {paused ? "Resume" : "Pause"}
          </Button>
        </div>{" "}
      </div>
      <ErrorNotice error={change.error} />
    </div>
  );
}
