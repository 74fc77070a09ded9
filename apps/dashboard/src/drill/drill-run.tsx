import type { Event } from "@anyhook/sdk/client";
import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { queryString } from "../api/client.ts";
import { useApi } from "../api/queries.ts";
import { EventTable } from "../log/event-table.tsx";
import { iso } from "../log/periods.ts";
import { countOf } from "../ui/format.ts";
import { Card } from "../ui/layout.tsx";
import { Meter } from "../ui/meter.tsx";
import { Notice } from "../ui/notice.tsx";
import { Loaded } from "../ui/states.tsx";
import { Badge, isWaiting } from "../ui/status.tsx";
import { useNow } from "../ui/time.tsx";
import { DrillSteps } from "./drill-steps.tsx";

export interface Drill {
  appSlug: string;
  startedMs: number;
  recoversMs: number;
  sent: number;
}

const isOver = (events: Event[]) => !events.some(({ status }) => isWaiting(status));

export function DrillRun({ appSlug, startedMs, recoversMs, sent }: Drill) {
  const api = useApi();
  const range = { app_slug: appSlug, since: iso(startedMs), until: iso(recoversMs) };
  const query = useQuery({
    queryKey: ["drill", range],
    queryFn: async () => (await api("GET /events", { query: range })).events,
    refetchInterval: ({ state }) => (state.data && isOver(state.data) ? false : 700),
  });
  const downForS = Math.ceil((recoversMs - useNow()) / 1000);

  return (
    <Loaded query={query}>
      {(events) => {
        const delivered = events.filter(({ status }) => status === "success").length;
        const waiting = events.filter(({ status }) => isWaiting(status)).length;
        const failedAttempts = events.reduce((sum, event) => sum + event.deliveryAttempts, 0) - delivered;
        const down = downForS > 0 && delivered === 0;
        const destination = down ? (
          <Badge tone="bad">Destination down, back in {downForS} s</Badge>
        ) : (
          <Badge tone="good">Destination up</Badge>
        );
        return (
          <>
            <DrillSteps current={down ? Number(failedAttempts > sent) : 2} />
            {isOver(events) && (
              <Notice tone={delivered === sent ? "good" : "warn"}>
                <strong>
                  {delivered} of {countOf(sent, "event")} delivered
                </strong>
                , after {countOf(failedAttempts, "failed attempt")}. These figures are read from{" "}
                <Link href={`/dashboard${queryString(range)}`}>the event log</Link>.
              </Notice>
            )}
            <Card
              title="Test events"
              lead={`${events.length} stored · ${waiting} waiting · ${delivered} delivered`}
              actions={destination}
              flush
            >
              <div className="drill-meter">
                <Meter label="Events delivered" total={sent} parts={{ good: delivered }} />
              </div>
              <EventTable events={events} />
            </Card>
          </>
        );
      }}
    </Loaded>
  );
}
