import type { Event } from "@anyhook/sdk/client";
import type { KeyboardEvent } from "react";
import { Link } from "wouter";
import { currentPage } from "../base-path.ts";
import { formatDuration } from "../ui/format.ts";
import { Badge, isAccepted, ResponseStatus, StatusBadge } from "../ui/status.tsx";
import { Time } from "../ui/time.tsx";
import { usePlace } from "./use-place.ts";

function moveBetweenRows(event: KeyboardEvent) {
  const row = event.currentTarget.closest("tr");
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
  if (!next) return;
  event.preventDefault();
  next.querySelector("a")?.focus();
}

function LatestResponse({ destinationStatus, destinationResponseStatus = null, ...event }: Event) {
  if (!destinationStatus) {
    // Another destination's success says nothing of why the event is undelivered.
    const misleads = event.status !== "success" && isAccepted(event.outboundStatus);
    return event.deliveryAttempts > 0 && !misleads && <ResponseStatus status={event.outboundStatus} />;
  }
  const isKnown = destinationResponseStatus !== null || destinationStatus === "retrying";
  return isKnown && <ResponseStatus status={destinationResponseStatus} />;
}

/** `brief` leaves out the columns about delivery. */
export function EventTable({ events, brief }: { events: Event[]; brief?: boolean }) {
  const { list, remember } = usePlace<HTMLDivElement>();
  // An event's attempts and their time may be another destination's.
  const isOfDestination = events.some((event) => event.destinationStatus);
  return (
    <div className="event-list" ref={list}>
      <table className="table linked-rows event-table">
        <thead>
          <tr>
            <th className="status-column">Status</th>
            <th>Event</th>
            {!brief && (
              <>
                <th className="app-column roomy">App</th>
                <th className="figure-column optional">Response</th>
                {!isOfDestination && (
                  <>
                    <th className="figure-column optional end">Attempts</th>
                    <th className="figure-column roomy end">Took</th>
                  </>
                )}
              </>
            )}
            <th className="time-column end">Received</th>
          </tr>
        </thead>
        <tbody>
          {events.map((event) => (
            <tr key={event.id}>
              <td>
                {event.destinationStatus ? (
                  <StatusBadge status={event.destinationStatus} />
                ) : (
                  <StatusBadge {...event} />
                )}
              </td>
              <td className="event-cell truncate">
                <Link
                  className="row-link mono"
                  href={`/dashboard/events/${event.id}`}
                  state={{ from: currentPage() }}
                  onClick={remember}
                  onKeyDown={moveBetweenRows}
                >
                  {event.eventType ?? <span className="muted">{event.id}</span>}
                </Link>{" "}
                {event.test && <Badge>Test</Badge>}
              </td>
              {!brief && (
                <>
                  <td className="app-cell truncate muted roomy">{event.appSlug}</td>
                  <td className="optional">
                    <LatestResponse {...event} />
                  </td>
                  {!isOfDestination && (
                    <>
                      <td className="optional end muted">{event.deliveryAttempts || ""}</td>
                      <td className="roomy end muted">{event.latencyMs !== null && formatDuration(event.latencyMs)}</td>
                    </>
                  )}
                </>
              )}
              <td className="end muted">
                <Time at={event.receivedAt} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
