import type { App, FullEvent } from "@anyhook/sdk/client";
import { Funnel } from "lucide-react";
import { Link } from "wouter";
import { Needs } from "../access/rights.tsx";
import { destinationName } from "../apps/destination-name.ts";
import { Card } from "../ui/layout.tsx";
import { Badge, isWaiting, StatusBadge } from "../ui/status.tsx";
import { AttemptItem } from "./attempt-item.tsx";
import { CancelDelivery, FailedNote } from "./delivery-actions.tsx";
import { WaitingNote } from "./waiting-note.tsx";

export function DeliveriesCard({ event, app }: { event: FullEvent; app: App | undefined }) {
  if (event.deliveries.length === 0 && event.filteredDestinationIds.length === 0) {
    const lead =
      event.deliveryState !== "stored" || !app ? (
        "This event has not been sent anywhere."
      ) : app.destinations.length > 0 ? (
        "This event arrived when the app had no destination. Replay sends it now."
      ) : (
        <>
          This event had nowhere to go. <Link href={`/dashboard/apps/${app.slug}`}>Add a destination</Link>, then replay
          it.
        </>
      );
    return <Card title="Deliveries" lead={lead} />;
  }
  const destinationOf = (destinationId: string) => app?.destinations.find(({ id }) => id === destinationId);
  // A built-in app is not listed, and the event names only one of its destinations.
  const unlisted = new Set(event.deliveries.map(({ destinationId }) => destinationId)).size === 1 && event.outboundUrl;
  function nameOf(id: string) {
    const destination = destinationOf(id);
    if (destination) return destinationName(destination);
    return app ? "A deleted destination" : unlisted || id;
  }
  const titleOf = (id: string) =>
    app && destinationOf(id) ? (
      <Link className="mono" href={`/dashboard/apps/${app.slug}/destinations/${id}`}>
        {nameOf(id)}
      </Link>
    ) : (
      <span className="mono">{nameOf(id)}</span>
    );
  const latestTo = (id: string) => event.deliveries.findLast(({ destinationId }) => destinationId === id);
  return (
    <Card title="Deliveries" flush>
      <ol className="deliveries">
        {event.deliveries.toReversed().map((delivery, position) => (
          <li key={delivery.id}>
            <div className="delivery-heading">
              {delivery.status === "superseded" ? <Badge>Superseded</Badge> : <StatusBadge status={delivery.status} />}
              {titleOf(delivery.destinationId)}
              {delivery.replay && <Badge>Replay</Badge>}
              {app && destinationOf(delivery.destinationId)?.transform && (
                <Link
                  href={`/dashboard/apps/${app.slug}/destinations/${delivery.destinationId}/transform?event=${event.id}`}
                >
                  Open in the editor
                </Link>
              )}
            </div>
            {isWaiting(delivery.status) && (
              <WaitingNote wait={delivery.waitingFor} app={app}>
                <Needs rung="operate">
                  <CancelDelivery id={delivery.id} />
                </Needs>
              </WaitingNote>
            )}
            {delivery.status === "failed" && delivery === latestTo(delivery.destinationId) && (
              <FailedNote
                eventId={event.id}
                delivery={delivery}
                canSend={destinationOf(delivery.destinationId) !== undefined}
              />
            )}
            {delivery.attempts.toReversed().map((attempt, index) => (
              <AttemptItem
                key={`${attempt.number} ${attempt.startedAt}`}
                attempt={attempt}
                heading={nameOf(delivery.destinationId)}
                open={position === 0 && index === 0}
              />
            ))}
          </li>
        ))}
        {event.filteredDestinationIds.map((id) => (
          <li key={id}>
            <div className="delivery-heading">
              <StatusBadge status="success" outcome="filtered" />
              {titleOf(id)}
            </div>
            <p className="delivery-note muted">
              <Funnel />
              <span>
                This destination's <Link href={`/dashboard/apps/${event.appSlug}`}>filters</Link> kept the event from
                it.
              </span>
            </p>
          </li>
        ))}
      </ol>
    </Card>
  );
}
