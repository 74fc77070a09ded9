import type { App, Destination } from "@anyhook/sdk/client";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Activity, SearchX } from "lucide-react";
import { Link, useSearchParams } from "wouter";
import { queryString } from "../api/client.ts";
import { useApi, useApp } from "../api/queries.ts";
import { chartRange, DEFAULT_PERIOD, iso, isPeriod, PERIODS } from "../log/periods.ts";
import { Page } from "../ui/layout.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { AttemptCharts } from "./attempt-charts.tsx";
import { HealthRow, useHealth } from "./destination-health.tsx";
import { DestinationActions, DestinationFacts } from "./destination-item.tsx";
import { type DestinationParams, destinationName } from "./destination-name.ts";
import { FailuresCard, FIGURES_INTERVAL_MS } from "./failures-card.tsx";
import { Warnings } from "./warnings.tsx";

export function NoSuchDestination() {
  return (
    <Empty icon={SearchX} title="This account has no such destination">
      <p className="muted">It may have been removed, or belong to another of your accounts.</p>
    </Empty>
  );
}

export function DestinationPage({ slug, id }: DestinationParams) {
  const query = useApp(slug);
  const destination = query.data?.destinations.find((one) => one.id === id);
  const missing = <NoSuchDestination />;
  const back = { href: `/dashboard/apps/${slug}`, label: query.data?.name ?? "App" };
  return (
    <Page title={destination ? destinationName(destination) : "Destination"} back={back}>
      <Loaded query={query} missing={missing}>
        {(app) => (destination ? <Details app={app} destination={destination} /> : missing)}
      </Loaded>
    </Page>
  );
}

function Details({ app, destination }: { app: App; destination: Destination }) {
  const api = useApi();
  const [address, setAddress] = useSearchParams();
  const last = address.get("last") ?? "";
  const period = isPeriod(last) ? last : DEFAULT_PERIOD;
  const choosePeriod = (chosen: string) =>
    setAddress({ ...Object.fromEntries(address), last: chosen }, { replace: true });

  const params = { slug: app.slug, id: destination.id };
  const health = useHealth(app);
  const stats = useQuery({
    queryKey: ["attempts", destination.id, period],
    queryFn() {
      const { fromMs, toMs, bars } = chartRange(period, undefined);
      const query = { since: iso(fromMs), until: iso(toMs), buckets: bars };
      return api("GET /apps/{slug}/destinations/{id}/stats", { params, query });
    },
    refetchInterval: FIGURES_INTERVAL_MS,
    placeholderData: keepPreviousData,
  });
  const logOf = (narrower = {}) =>
    `/dashboard${queryString({ app_slug: app.slug, destination_id: destination.id, last: period, ...narrower })}`;
  const isOwn = (warning: string) => warning.startsWith(`Destination ${destination.name ?? destination.id}: `);

  return (
    <>
      <Warnings warnings={app.warnings.filter(isOwn)} />
      <ErrorNotice error={health.error} />
      <ul className="card destinations">
        <li>
          <div>
            <DestinationFacts destination={destination} />
          </div>
          <DestinationActions slug={app.slug} destination={destination} />
          <HealthRow health={health.of(destination.id)} params={params} />
        </li>
      </ul>
      <div className="row">
        <select aria-label="Period" value={period} onChange={(event) => choosePeriod(event.target.value)}>
          {Object.entries(PERIODS).map(([name, { label }]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
        <Link className="button" href={logOf()}>
          <Activity />
          View events
        </Link>
      </div>
      <Loaded query={stats}>
        {({ buckets }) => (
          <>
            <AttemptCharts buckets={buckets} />
            <FailuresCard destinationId={destination.id} period={period} buckets={buckets} logOf={logOf} />
          </>
        )}
      </Loaded>
    </>
  );
}
