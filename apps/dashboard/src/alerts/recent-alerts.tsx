import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { queryString } from "../api/client.ts";
import { LIVE_INTERVAL_MS, useApi } from "../api/queries.ts";
import { EventTable } from "../log/event-table.tsx";
import { Card } from "../ui/layout.tsx";
import { Loaded } from "../ui/states.tsx";

const SHOWN = 10;

/** Alerts are the events of a built-in app. */
export function RecentAlerts({ appSlug }: { appSlug: string }) {
  const api = useApi();
  const query = useQuery({
    queryKey: ["alerts", appSlug],
    queryFn: () => api("GET /events", { query: { app_slug: appSlug, limit: SHOWN } }),
    refetchInterval: LIVE_INTERVAL_MS,
  });
  if (query.data?.events.length === 0) return <Card title="Recent alerts" lead="None so far." />;
  const all = <Link href={`/dashboard${queryString({ app_slug: appSlug, last: "90d" })}`}>See all in the log</Link>;
  return (
    <Card title="Recent alerts" actions={all} flush>
      <Loaded query={query}>{({ events }) => <EventTable events={events} brief />}</Loaded>
    </Card>
  );
}
