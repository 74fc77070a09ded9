import { useQuery } from "@tanstack/react-query";
import { LIVE_INTERVAL_MS, useApi } from "../api/queries.ts";
import { Card, Fact, Page } from "../ui/layout.tsx";
import { Loaded } from "../ui/states.tsx";
import { ChannelsCard } from "./channels-card.tsx";
import { RecentAlerts } from "./recent-alerts.tsx";

export function AlertsPage() {
  const api = useApi();
  const query = useQuery({
    queryKey: ["alert channels"],
    queryFn: () => api("GET /alert-channels"),
    refetchInterval: LIVE_INTERVAL_MS,
  });
  return (
    <Page title="Alerts" lead="One message for each incident, with a link to the events that it touched.">
      <Loaded query={query}>
        {({ channels, app_slug }) => (
          <>
            <ChannelsCard channels={channels} appSlug={query.error ? null : app_slug} />
            {app_slug && <RecentAlerts appSlug={app_slug} />}
          </>
        )}
      </Loaded>
      <Card title="What sends an alert">
        <dl className="alert-kinds">
          <Fact name="A destination is down">Its breaker opens, and again when a delivery succeeds.</Fact>
          <Fact name="Deliveries have stalled">An event has waited longer than its destination's Alert after.</Fact>
          <Fact name="A sender is silent">An app has had no event for longer than it expects.</Fact>
          <Fact name="Events have failed">They ran out of attempts, and need a replay.</Fact>
          <Fact name="Requests are rejected">A run of them often means a changed secret or sender's address.</Fact>
          <Fact name="A limit is near">The month's quota or the storage is nearly used.</Fact>
        </dl>
      </Card>
    </Page>
  );
}
