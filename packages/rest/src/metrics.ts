import { type Figures, healthFigures, type Relay } from "@anyhook/core";
import { authorize } from "./authorize.ts";
import { identify } from "./identify.ts";
import { gaugeText, PROMETHEUS_TYPE } from "./prometheus.ts";
import type { Host, RestContext } from "./route.ts";

type Gauge = [name: string, help: string, value: number | undefined];

const seconds = (ms: number | undefined) => (ms === undefined ? undefined : ms / 1000);

function gaugesOf({ database, spool }: Figures, nowMs: number): Gauge[] {
  return [
    ["database_up", "Whether the database answered this scrape in time.", Number(database !== null)],
    ["database_writable", "Whether the database takes writes.", database ? Number(database.writable) : undefined],
    [
      "recent_acknowledgement_p99_seconds",
      "From a recent event's last byte to the start of its write.",
      seconds(database?.acknowledgement?.p99Ms),
    ],
    [
      "recent_delivery_lag_p99_seconds",
      "From a recent event's arrival to its first attempt.",
      seconds(database?.deliveryLag?.p99Ms),
    ],
    ["backlog_age_seconds", "For how long the most overdue delivery has been due.", seconds(database?.backlogAgeMs)],
    [
      "last_sweep_timestamp_seconds",
      "When any process last swept, or 0 if none has.",
      database ? seconds(database.lastSweepAt?.getTime() ?? 0) : undefined,
    ],
    [
      "archiving_failing",
      "Whether the latest try to move or rewrite bodies in the bucket failed.",
      database ? Number(database.isArchivingFailing) : undefined,
    ],
    ["spool_up", "Whether the spool could be read.", Number(spool !== null)],
    ["spool_events", "Acknowledged events that are not in the database yet.", spool?.events],
    ["spool_bytes", "The size of those events.", spool?.bytes],
    [
      "spool_age_seconds",
      "For how long the oldest of those events has waited.",
      spool ? seconds(Math.max(nowMs - (spool.oldestAtMs ?? nowMs), 0)) : undefined,
    ],
    ["spool_set_aside", "Spool files that could not be read back.", spool?.setAside],
  ];
}

/** Prometheus's text format. A figure that is not known is left out, since a zero would look healthy. */
export async function serveMetrics(relay: Relay, host: Host, context: RestContext): Promise<Response> {
  authorize(relay, await identify(relay, context, "admin"), { access: "admin" });
  const gauges = gaugesOf(await healthFigures(relay), relay.nowMs()).flatMap(([name, help, value]) =>
    value === undefined ? [] : gaugeText(name, help, [[value]]),
  );
  const text = gauges.join("") + ((await host.metrics?.()) ?? "");
  return context.body(text, 200, { "content-type": PROMETHEUS_TYPE });
}
