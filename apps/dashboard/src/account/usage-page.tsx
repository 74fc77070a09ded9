import { useUsage } from "../api/queries.ts";
import { countOf, formatBytes, formatNumber } from "../ui/format.ts";
import { Card, Fact, Page } from "../ui/layout.tsx";
import { Meter } from "../ui/meter.tsx";
import { Notice } from "../ui/notice.tsx";
import { Loaded } from "../ui/states.tsx";
import { JobsCard } from "./jobs-card.tsx";

export function UsagePage() {
  return (
    <Page title="Usage" lead="Months and days are in UTC, and counts can lag a little.">
      <Loaded query={useUsage()}>
        {({ plan, limits, ...used }) => (
          <>
            {used.events_this_month >= (limits.events_per_month ?? Infinity) && (
              <Notice tone="warn">
                This month's quota is used. New events are stored but not delivered, and past twice the quota they are
                refused. Ask whoever runs this relay for a larger plan.
              </Notice>
            )}
            {(used.stored_bytes ?? 0) >= (limits.stored_bytes ?? Infinity) && (
              <Notice tone="warn">
                Storage is full, so new events are refused. Keep an app's events for fewer days.
              </Notice>
            )}
            <div className="tiles">
              <Allowance name="Events this month" used={used.events_this_month} limit={limits.events_per_month} />
              <Allowance name="Stored" used={used.stored_bytes} limit={limits.stored_bytes} format={formatBytes} />
              <Allowance name="Replayed today" used={used.replayed_today} limit={limits.replayed_per_day} />
              <Allowance name="Apps" used={used.apps} limit={limits.apps} />
            </div>
            <Card title={`The ${plan} plan`} lead="There is no billing. Whoever runs this relay sets the plan.">
              <dl className="facts">
                <Fact name="Attempts per delivery">{limits.attempts}</Fact>
                <Fact name="Events kept for">{countOf(limits.retention_days, "day")}</Fact>
                <Fact name="Longest timeout">{limits.max_timeout_s} s</Fact>
                <Fact name="Destinations per app">{limits.destinations_per_app}</Fact>
              </dl>
            </Card>
          </>
        )}
      </Loaded>
      <JobsCard />
    </Page>
  );
}

interface Props {
  name: string;
  /** Null for someone who is limited to some apps. */
  used: number | null;
  limit: number | null;
  format?: (value: number) => string;
}

function Allowance({ name, used, limit, format = formatNumber }: Props) {
  if (used === null) return null;
  const tone = limit !== null && used >= limit * 0.8 ? "warn" : "info";
  return (
    <div className="tile">
      <span className="muted">{name}</span>
      <strong>{format(used)}</strong>
      <span className="muted">{limit === null ? "No limit" : `of ${format(limit)}`}</span>
      {limit !== null && <Meter label={name} total={limit} parts={{ [tone]: used }} />}
    </div>
  );
}
