import { type DatabaseFigures, isMigrating, isWritable, readFigures } from "@anyhook/db";
import { withDeadline } from "./deadline.ts";
import { READINESS_DEADLINE_MS } from "./health.ts";
import { SENT_KINDS } from "./kinds/index.ts";
import { faultOf } from "./log.ts";
import type { Relay } from "./relay.ts";
import type { SpoolDepth } from "./spool/spool.ts";
import { SECOND_MS } from "./units.ts";

/** The figures come from a sample, so their cost does not grow with the database. */
const HEALTH_SAMPLE = { destinations: 200, events: 200, windowMs: 5 * 60 * SECOND_MS };

export interface Timing {
  samples: number;
  medianMs: number;
  p99Ms: number;
}

/** Each part is null where its source did not answer in time. */
export interface Figures {
  database:
    | (Pick<DatabaseFigures, "lastSweepAt" | "backlogAgeMs" | "backlogTenantId" | "isArchivingFailing"> &
        Record<"acknowledgement" | "deliveryLag", Timing | null> & { writable: boolean })
    | null;
  spool: SpoolDepth | null;
}

const NO_SPOOL: SpoolDepth = { events: 0, bytes: 0, oldestAtMs: null, setAside: 0 };

function timingOf(samplesMs: number[]): Timing | null {
  const sorted = [...samplesMs].sort((a, b) => a - b);
  const at = (fraction: number) => Math.round(sorted[Math.ceil(sorted.length * fraction) - 1] as number);
  return sorted.length === 0 ? null : { samples: sorted.length, medianMs: at(0.5), p99Ms: at(0.99) };
}

async function databaseFigures({ db }: Relay): Promise<Figures["database"]> {
  const [sample, writable] = await Promise.all([
    readFigures(db, { ...HEALTH_SAMPLE, kinds: SENT_KINDS }),
    isWritable(db),
  ]);
  const { acknowledgementsMs, deliveryLagsMs, ...figures } = sample;
  return { ...figures, writable, acknowledgement: timingOf(acknowledgementsMs), deliveryLag: timingOf(deliveryLagsMs) };
}

/** The figures behind `/metrics` and `/admin/health`. It never rejects, since they matter most while something is down. */
export async function healthFigures(relay: Relay): Promise<Figures> {
  const orNull = <Value>(source: string, reading: Promise<Value>) =>
    withDeadline(reading, READINESS_DEADLINE_MS, () => new Error("no answer in time")).catch((error) => {
      if (!isMigrating(error)) relay.log.warn({ source, fault: faultOf(error) }, "health figures could not be read");
      return null;
    });
  const [database, spool] = await Promise.all([
    orNull("database", databaseFigures(relay)),
    relay.spool ? orNull("spool", relay.spool.depth()) : NO_SPOOL,
  ]);
  return { database, spool };
}
