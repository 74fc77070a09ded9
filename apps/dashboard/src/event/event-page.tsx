import type { FullEvent } from "@anyhook/sdk/client";
import { useQuery } from "@tanstack/react-query";
import { SearchX, Trash2 } from "lucide-react";
import { Link, useLocation } from "wouter";
import { Needs } from "../access/rights.tsx";
import { useApi, useApps } from "../api/queries.ts";
import { ConfirmButton } from "../ui/dialog.tsx";
import { formatBytes, formatNumber } from "../ui/format.ts";
import { Card, Fact, Page } from "../ui/layout.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Badge, isWaiting, StatusBadge } from "../ui/status.tsx";
import { Time } from "../ui/time.tsx";
import { BodyCard } from "./body-card.tsx";
import { CurlButton } from "./curl-dialog.tsx";
import { DeliveriesCard } from "./deliveries-card.tsx";
import { headerText } from "./header-text.ts";
import { ReplayButton } from "./replay-dialog.tsx";

const ORIGINS = { "/dashboard/drill": "Outage drill", "/dashboard/alerts": "Alerts", "/dashboard/apps/": "App" };

const CHECKS = { signature: "Signature", address: "Sender's address", unknown: "Signature or address" };

/** Back to the list that led here, with its filters. */
function backLink() {
  const from: string = history.state?.from ?? "";
  return {
    href: from.startsWith("/dashboard") ? from : "/dashboard",
    label: Object.entries(ORIGINS).find(([path]) => from.startsWith(path))?.[1] ?? "Events",
  };
}

export function EventPage({ id }: { id: string }) {
  const api = useApi();
  const query = useQuery({
    queryKey: ["event", id],
    queryFn: async () => (await api("GET /events/{id}", { params: { id } })).event,
    refetchInterval: ({ state }) => (state.data?.deliveries.some(({ status }) => isWaiting(status)) ? 1500 : false),
  });
  const missing = (
    <Empty icon={SearchX} title="This account has no such event">
      <p className="muted">It may have been deleted, be older than the plan keeps, or belong to another account.</p>
    </Empty>
  );
  if (query.data) return <EventDetails event={query.data} refreshError={query.error} />;
  return (
    <Page title="Event" back={backLink()} wide>
      <Loaded query={query} missing={missing}>
        {() => null}
      </Loaded>
    </Page>
  );
}

function EventDetails({ event, refreshError }: { event: FullEvent; refreshError: Error | null }) {
  const api = useApi();
  const [, navigate] = useLocation();
  const app = useApps().data?.find(({ slug }) => slug === event.appSlug);
  const appPage = `/dashboard/apps/${event.appSlug}`;

  async function remove() {
    await api("DELETE /events/{id}", { params: { id: event.id } });
    navigate(backLink().href, { replace: true });
  }

  const actions = (
    <>
      <Needs rung="configure">
        <ConfirmButton
          label="Delete"
          title="Delete this event?"
          tone="quiet"
          icon={Trash2}
          confirm="Delete event"
          action={remove}
        >
          <p>Its body, deliveries and attempts are erased for good, and any waiting retry is dropped.</p>
        </ConfirmButton>
      </Needs>
      <Needs rung="read">
        <CurlButton event={event} app={app} />
      </Needs>
      {event.status !== "rejected" && app && app.destinations.length > 0 && (
        <Needs rung="operate">
          <ReplayButton event={event} app={app} />
        </Needs>
      )}
    </>
  );
  const badge = (
    <>
      <StatusBadge {...event} />
      {event.test && <Badge>Test</Badge>}
      {event.recovered && <Badge tone="info">Recovered</Badge>}
    </>
  );
  return (
    <Page title={event.eventType ?? "Event"} badge={badge} back={backLink()} actions={actions} wide>
      <ErrorNotice error={refreshError} />
      {event.status === "rejected" && (
        <Notice tone="warn">
          {event.rejectionReason
            ? `The request was refused: ${event.rejectionReason.replace("allowed_addresses", "allowed addresses")}`
            : "The request was refused, for its signature or its sender's address."}{" "}
          <Needs rung="configure">
            <Link href={appPage}>
              Check the {event.rejectedFor === "address" ? "allowed addresses" : "provider secret"}
            </Link>
          </Needs>
        </Notice>
      )}
      {event.status === "quota_exceeded" && (
        <Notice tone="warn">
          This event arrived after the month's quota was used. Replay it once there is room.{" "}
          <Link href="/dashboard/usage">See usage</Link>
        </Notice>
      )}
      {event.notSplitReason && <Notice tone="info">This request was not split. {event.notSplitReason}</Notice>}
      <dl className="facts">
        <Fact name="Received">
          <Time at={event.receivedAt} format="exact" />
        </Fact>
        {event.lastDuplicateAt && (
          <Fact name="Duplicates">
            {formatNumber(event.duplicates)} dropped, the last at <Time at={event.lastDuplicateAt} format="exact" />
          </Fact>
        )}
        {event.batch && (
          <Fact name="Batch">
            Item {formatNumber(event.batch.position)} of {formatNumber(event.batch.items)}
          </Fact>
        )}
        <Fact name="App">{app ? <Link href={appPage}>{app.name}</Link> : event.appSlug}</Fact>
        <Fact name="Source">{event.source}</Fact>
        <Fact name={event.status === "rejected" ? CHECKS[event.rejectedFor ?? "unknown"] : "Signature"}>
          {event.signatureValid === null ? (
            "Not checked"
          ) : (
            <Badge tone={event.signatureValid ? "good" : "bad"}>{event.signatureValid ? "Verified" : "Refused"}</Badge>
          )}
        </Fact>
        <Needs rung="read">
          <Fact name="Request">
            <span className="mono">
              {event.method} {event.path}
              {event.query && `?${event.query}`}
            </span>
          </Fact>
        </Needs>
        <Fact name="Size">{formatBytes(event.bodyBytes)}</Fact>
        <Fact name="Id">
          <span className="mono">{event.id}</span>
        </Fact>
      </dl>
      <div className="event-columns">
        <DeliveriesCard event={event} app={app} />
        <Needs rung="read">
          <div className="stack">
            <BodyCard event={event} />
            <Card title="Headers" flush>
              <dl className="headers mono">
                {Object.entries(event.inboundHeaders).map(([name, value]) => (
                  <Fact key={name} name={name}>
                    {headerText(value, event) ?? value}
                  </Fact>
                ))}
              </dl>
            </Card>
          </div>
        </Needs>
      </div>
    </Page>
  );
}
