import type { Delivery } from "@anyhook/sdk/client";
import { useMutation } from "@tanstack/react-query";
import { CircleSlash, RotateCw } from "lucide-react";
import { Needs } from "../access/rights.tsx";
import { useIdempotency } from "../api/idempotency.ts";
import { useApi } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { ConfirmButton } from "../ui/dialog.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

export function CancelDelivery({ id }: { id: string }) {
  const api = useApi();
  return (
    <ConfirmButton
      label="Cancel delivery"
      title="Cancel this delivery?"
      tone="quiet"
      confirm="Mark as failed"
      dismiss="Keep waiting"
      action={() => api("POST /deliveries/{id}/cancel", { params: { id } })}
    >
      <p>No more attempts are made. The event stays in the log as failed, and can be replayed.</p>
    </ConfirmButton>
  );
}

/** For a destination's latest delivery, so it gives way to the replay's own. */
export function FailedNote({ eventId, delivery, canSend }: { eventId: string; delivery: Delivery; canSend: boolean }) {
  const api = useApi();
  const { once } = useIdempotency();
  const request = { params: { id: eventId }, body: { destination_id: delivery.destinationId } };
  const replay = useMutation({ mutationFn: () => api("POST /events/{id}/replay", once(request)) });
  return (
    <div className="delivery-note">
      <CircleSlash className="muted" />
      <span className="muted">No retry is due.</span>
      {canSend && (
        <Needs rung="operate">
          <Button icon={RotateCw} busy={replay.isPending} onClick={() => replay.mutate()}>
            Replay to this destination
          </Button>
        </Needs>
      )}
      <ErrorNotice error={replay.error} />
    </div>
  );
}
