import type { Event } from "@anyhook/sdk/client";
import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { useApi } from "../api/queries.ts";
import { currentPage } from "../base-path.ts";
import { iso, PERIODS, type Period } from "../log/periods.ts";
import { formatNumber } from "../ui/format.ts";
import { Card, Table } from "../ui/layout.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { AttemptStatus, ResponseStatus, StatusBadge } from "../ui/status.tsx";
import { Time } from "../ui/time.tsx";
import type { AttemptBucket } from "./attempt-charts.tsx";

export const FIGURES_INTERVAL_MS = 10_000;
const SHOWN_EVENTS = 5;
const SHOWN_ANSWER_CHARS = 300;
const UNDELIVERED = "failed,retrying,circuit_open";

const LIKELY_CAUSES: [RegExp, string][] = [
  [/^none$/, "It could not be reached, or took too long."],
  [/^3/, "Redirects are not followed. Use the final URL."],
  [/^40[13]$/, "Check the signing secret, and any gateway."],
  [/^40[45]$/, "Check the URL's path."],
  [/^413$/, "The handler limits the size of a body."],
  [/^429$/, "It is asked too often. Set a limit."],
  [/^50[234]$/, "The handler was down or overloaded."],
  [/^4/, "The handler refused the request."],
];
const likelyCause = (status: string) =>
  LIKELY_CAUSES.find(([pattern]) => pattern.test(status))?.[1] ?? "The handler failed. See its own log.";

function failuresIn(buckets: AttemptBucket[]): [string, number][] {
  const sums = new Map<string, number>();
  for (const [status, count] of buckets.flatMap(({ responses }) => Object.entries(responses))) {
    if (!status.startsWith("2")) sums.set(status, (sums.get(status) ?? 0) + count);
  }
  return [...sums].sort(([, a], [, b]) => b - a);
}

interface Props {
  destinationId: string;
  period: Period;
  buckets: AttemptBucket[];
  /** The address of the destination's events in the log. */
  logOf: (narrower: { status: string; response_status?: string }) => string;
}

export function FailuresCard({ destinationId, period, buckets, logOf }: Props) {
  const api = useApi();
  const { data: events = [], error } = useQuery({
    queryKey: ["undelivered", destinationId, period],
    async queryFn() {
      const since = iso(Date.now() - PERIODS[period].ms);
      const query = { destination_id: destinationId, status: UNDELIVERED, since, limit: SHOWN_EVENTS };
      return (await api("GET /events", { query })).events;
    },
    refetchInterval: FIGURES_INTERVAL_MS,
  });
  const failures = failuresIn(buckets);
  return (
    <>
      {failures.length > 0 && (
        <Card title="Failed attempts" lead="Each links to the events whose latest attempt got that answer." flush>
          <Table className="linked-rows">
            <thead>
              <tr>
                <th>Response</th>
                <th className="end">Attempts</th>
              </tr>
            </thead>
            <tbody>
              {failures.map(([status, count]) => (
                <tr key={status}>
                  <td>
                    <Link className="row-link" href={logOf({ status: UNDELIVERED, response_status: status })}>
                      <ResponseStatus status={status === "none" ? null : Number(status)} />
                    </Link>{" "}
                    <span className="muted">{likelyCause(status)}</span>
                  </td>
                  <td className="end">{formatNumber(count)}</td>
                </tr>
              ))}
            </tbody>
          </Table>
        </Card>
      )}
      <ErrorNotice error={error} />
      {events.length > 0 && (
        <Card
          title="Not delivered"
          lead="The newest events that have failed here, or wait after a failure."
          actions={<Link href={logOf({ status: UNDELIVERED })}>See all in the log</Link>}
          flush
        >
          <ul className="destinations">
            {events.map((event) => (
              <Undelivered key={event.id} event={event} destinationId={destinationId} />
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

function Undelivered({ event, destinationId }: { event: Event; destinationId: string }) {
  const api = useApi();
  const { data: attempt } = useQuery({
    // The whole event comes with it, so it is read again only after another attempt.
    queryKey: ["last attempt", event.id, destinationId, event.deliveryAttempts],
    async queryFn() {
      const { deliveries } = (await api("GET /events/{id}", { params: { id: event.id } })).event;
      const own = deliveries.filter((delivery) => delivery.destinationId === destinationId);
      return own.flatMap(({ attempts }) => attempts).at(-1) ?? null;
    },
    staleTime: "static",
  });
  return (
    <li>
      <div>
        <p className="row">
          <StatusBadge status={event.destinationStatus ?? event.status} />
          <Link className="mono" href={`/dashboard/events/${event.id}`} state={{ from: currentPage() }}>
            {event.eventType ?? event.id}
          </Link>
        </p>
        {attempt && (
          <p className="hint last-answer">
            <AttemptStatus attempt={attempt} /> {(attempt.error ?? attempt.responseBody)?.slice(0, SHOWN_ANSWER_CHARS)}
          </p>
        )}
      </div>
      <span className="muted">
        <Time at={event.receivedAt} />
      </span>
    </li>
  );
}
