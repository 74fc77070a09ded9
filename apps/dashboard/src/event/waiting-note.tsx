import type { App, Delivery } from "@anyhook/sdk/client";
import { useMutation } from "@tanstack/react-query";
import { Clock, Play, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Needs } from "../access/rights.tsx";
import { useApi } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Countdown } from "../ui/time.tsx";

type WaitingFor = NonNullable<Delivery["waitingFor"]>;

function Reason({ reason, nextAttemptAt, behindEventId }: WaitingFor) {
  const next = (words: string) =>
    nextAttemptAt && (
      <>
        {words} <Countdown to={nextAttemptAt} />.
      </>
    );
  switch (reason) {
    case "paused":
      return "Waiting until this destination is resumed.";
    case "circuit_open":
      return <>Held until this destination answers again. {next("Next probe")}</>;
    case "order_key":
      return (
        <>
          Waiting behind <Link href={`/dashboard/events/${behindEventId}`}>an earlier event</Link> with the same order
          key. {next("That one is tried")}
        </>
      );
    case "delay":
      return <>Held by this destination's delay. {next("First attempt")}</>;
    case "pull_client":
      return "Waiting for a client to fetch it.";
    default:
      return next("Next attempt") || "Waiting for its turn.";
  }
}

interface Props {
  /** Null while an attempt is under way. */
  wait: WaitingFor | null;
  app: App | undefined;
  /** The destination's name, where the page does not already give it. */
  subject?: string;
  /** Further buttons. */
  children?: ReactNode;
}

/** Why a delivery or a replay waits and until when, with the button that ends the wait. */
export function WaitingNote({ wait, app, subject, children }: Props) {
  const api = useApi();
  const isPaused = wait?.reason === "paused";
  const params = app && wait && { slug: app.slug, id: wait.destinationId };
  const canRetry = wait?.nextAttemptAt && ["circuit_open", "order_key", "retry"].includes(wait.reason);
  const end = useMutation({
    async mutationFn(params: { slug: string; id: string }) {
      if (isPaused) await api("PATCH /apps/{slug}/destinations/{id}", { params, body: { enabled: true } });
      else await api("POST /apps/{slug}/destinations/{id}/retry", { params });
    },
  });
  return (
    <div className="delivery-note">
      <Clock className="muted" />
      <span className="muted">
        {subject && <strong>{subject}: </strong>}
        {wait ? <Reason {...wait} /> : "Being sent now."}
      </span>
      {params && (isPaused || canRetry) && (
        <Needs rung="operate">
          <Button
            icon={isPaused ? Play : RotateCw}
            title="For all that waits for this destination"
            busy={end.isPending}
            onClick={() => end.mutate(params)}
          >
            {isPaused ? "Resume" : "Retry now"}
          </Button>
        </Needs>
      )}
      {children}
      <ErrorNotice error={end.error} />
    </div>
  );
}
