import type { App, FullEvent } from "@anyhook/sdk/client";
import { Funnel } from "lucide-react";
import { Link } from "wouter";
import { destinationName } from "../apps/destination-name.ts";
import { Card } from "../ui/layout.tsx";
import { Badge, isWaiting, StatusBadge } from "../ui/status.tsx";
import { AttemptItem } from "./attempt-item.tsx";
import { WaitingNote } from "./waiting-note.tsx";

export function DeliveriesCard({ event, app }: { event: FullEvent; app: App | undefined }) {
  if (event.deliveries.length === 0 && event.filteredDestinationIds.length === 0) {
    const lead =
      event.deliveryState === "stored" && app ? (
        <>
          This event had nowhere to go. <Link href={`/dashboard/apps/${app.slug}`}>Add a destination</Link>, then replay
          it.
        </>
      ) : (
        "This event has not been sent anywhere."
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
  return (
    <Card title="Deliveries" flush>
      <ol className="deliveries">
        {event.deliveries.toReversed().map((delivery, position) => (
          <li key={delivery.id}>
            <div className="delivery-heading">
              {delivery.status === "superseded" ? <Badge>Superseded</Badge> : <StatusBadge status={delivery.status} />}
              <span className="mono">{nameOf(delivery.destinationId)}</span>
              {delivery.replay && <Badge>Replay</Badge>}
            </div>
            {isWaiting(delivery.status) && (
              <WaitingNote delivery={delivery} destination={destinationOf(delivery.destinationId)} />
            )}
            {delivery.attempts.toReversed().map((attempt, index) => (
              <AttemptItem
                key={`${attempt.number} ${attempt.startedAt}`}
                attempt={attempt}
                open={position === 0 && index === 0}
              />
            ))}
          </li>
        ))}
        {event.filteredDestinationIds.map((id) => (
          <li key={id}>
            <div className="delivery-heading">
              <Badge>Filtered out</Badge>
              <span className="mono">{nameOf(id)}</span>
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
