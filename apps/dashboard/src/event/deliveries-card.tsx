import { ChevronRight, Clock } from "lucide-react";
import { Link } from "wouter";
import type { App, Attempt, Delivery, FullEvent } from "../api/types.ts";
import { formatDuration } from "../ui/format.ts";
import { Card } from "../ui/layout.tsx";
import { Badge, ResponseStatus, StatusBadge } from "../ui/status.tsx";
import { Countdown, Time } from "../ui/time.tsx";
import { CodeView } from "./code-view.tsx";

export function DeliveriesCard({ event, app }: { event: FullEvent; app: App | undefined }) {
  if (event.deliveries.length === 0) {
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
  const nameOf = ({ destinationId }: Delivery) =>
    app ? (app.destinations.find(({ id }) => id === destinationId)?.url ?? "A deleted destination") : event.outboundUrl;
  return (
    <Card title="Deliveries" flush>
      <ol className="deliveries">
        {event.deliveries.toReversed().map((delivery, index) => (
          <DeliveryItem key={delivery.id} delivery={delivery} destination={nameOf(delivery)} newest={index === 0} />
        ))}
      </ol>
    </Card>
  );
}

function DeliveryItem(props: { delivery: Delivery; destination: string | null; newest: boolean }) {
  const { status, replay, nextAttemptAt, attempts } = props.delivery;
  return (
    <li>
      <div className="delivery-heading">
        {status === "superseded" ? <Badge>Superseded</Badge> : <StatusBadge status={status} />}
        <span className="mono">{props.destination}</span>
        {replay && <Badge>Replay</Badge>}
      </div>
      {nextAttemptAt && (
        <p className="next-attempt muted">
          <Clock />
          <span>
            {status === "circuit_open" ? (
              "Held until this destination answers again"
            ) : (
              <>
                Next attempt <Countdown to={nextAttemptAt} />
              </>
            )}
          </span>
        </p>
      )}
      {attempts.toReversed().map((attempt, index) => (
        <AttemptItem key={attempt.number} attempt={attempt} open={props.newest && index === 0} />
      ))}
    </li>
  );
}

function AttemptItem({ attempt, open }: { attempt: Attempt; open: boolean }) {
  const { number, startedAt, durationMs, responseStatus, responseBody, error } = attempt;
  return (
    <details className="attempt" open={open}>
      <summary>
        <ChevronRight />
        <span className="attempt-number">Attempt {number}</span>
        <ResponseStatus status={responseStatus} />
        <span className="muted">{formatDuration(durationMs)}</span>
        <Time at={startedAt} />
      </summary>
      <div className="stack">
        {error && <p className="toned tone-bad">{error}</p>}
        {responseBody && <CodeView label={`Response at ${startedAt}`} text={responseBody} />}
        {!error && !responseBody && <p className="muted">The response had no body.</p>}
      </div>
    </details>
  );
}
