import type { Event } from "@anyhook/sdk/client";
import type { KeyboardEvent } from "react";
import { Link } from "wouter";
import { currentPage } from "../base-path.ts";
import { formatDuration } from "../ui/format.ts";
import { Badge, ResponseStatus, StatusBadge } from "../ui/status.tsx";
import { Time } from "../ui/time.tsx";

function moveBetweenRows(event: KeyboardEvent) {
  const row = event.currentTarget.closest("tr");
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
  if (!next) return;
  event.preventDefault();
  next.querySelector("a")?.focus();
}

/** `brief` leaves out the columns about delivery. */
export function EventTable({ events, brief }: { events: Event[]; brief?: boolean }) {
  return (
    <table className="table linked-rows event-table">
      <thead>
        <tr>
          <th className="status-column">Status</th>
          <th>Event</th>
          {!brief && (
            <>
              <th className="app-column roomy">App</th>
              <th className="figure-column optional">Response</th>
              <th className="figure-column optional end">Attempts</th>
              <th className="figure-column optional end">Took</th>
            </>
          )}
          <th className="time-column end">Received</th>
        </tr>
      </thead>
      <tbody>
        {events.map((event) => (
          <tr key={event.id}>
            <td>
              <StatusBadge {...event} />
            </td>
            <td className="truncate">
              <Link
                className="row-link mono"
                href={`/dashboard/events/${event.id}`}
                state={{ from: currentPage() }}
                onKeyDown={moveBetweenRows}
              >
                {event.eventType ?? <span className="muted">{event.id}</span>}
              </Link>{" "}
              {event.test && <Badge>Test</Badge>}
            </td>
            {!brief && (
              <>
                <td className="truncate muted roomy">{event.appSlug}</td>
                <td className="optional">
                  {event.deliveryAttempts > 0 && <ResponseStatus status={event.outboundStatus} />}
                </td>
                <td className="optional end muted">{event.deliveryAttempts || ""}</td>
                <td className="optional end muted">{event.latencyMs !== null && formatDuration(event.latencyMs)}</td>
              </>
            )}
            <td className="end muted">
              <Time at={event.receivedAt} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
