import type { Delivery, Destination } from "@anyhook/sdk/client";
import { Clock } from "lucide-react";
import { useApi } from "../api/queries.ts";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Countdown } from "../ui/time.tsx";

interface Props {
  delivery: Delivery;
  destination: Destination | undefined;
}

function Reason({ delivery: { status, nextAttemptAt }, destination }: Props) {
  if (status === "circuit_open") return "Held until this destination answers again";
  if (nextAttemptAt && destination?.kind === "pull" && Date.parse(nextAttemptAt) <= Date.now()) {
    return "Waiting for a client to fetch it and report back";
  }
  if (nextAttemptAt) {
    return (
      <>
        Next attempt <Countdown to={nextAttemptAt} />
      </>
    );
  }
  if (destination?.enabled === false) return "Waiting until this destination is resumed";
  return destination?.order_key ? "Waiting behind an earlier event with the same order key" : "Waiting for its turn";
}

export function WaitingNote({ delivery, destination }: Props) {
  const api = useApi();
  return (
    <div className="delivery-note">
      <Clock className="muted" />
      <span className="muted">
        <Reason delivery={delivery} destination={destination} />
      </span>
      <ConfirmButton
        label="Cancel delivery"
        title="Cancel this delivery?"
        tone="quiet"
        confirm="Mark as failed"
        dismiss="Keep waiting"
        action={() => api("POST /deliveries/{id}/cancel", { params: { id: delivery.id } })}
      >
        <p>No more attempts are made. The event stays in the log as failed, and can be replayed.</p>
      </ConfirmButton>
    </div>
  );
}
