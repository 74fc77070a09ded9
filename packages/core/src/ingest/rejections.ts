import { afterRejections } from "@anyhook/db";
import { withDeadline } from "../deadline.ts";
import { faultOf } from "../log.ts";
import { RATE_BURST_MS, TokenBuckets } from "../rate-limiter.ts";
import { ALERTS_JOB, type Relay } from "../relay.ts";
import type { Route } from "../routing.ts";
import { SECOND_MS } from "../units.ts";
import { sharedStatement } from "./shared-statement.ts";

/** Anyone can send a bad signature, so an app keeps only its newest rejected events, by count and by size. */
export const KEPT_REJECTED_EVENTS = 1000;
const KEPT_REJECTED_BYTES = 100_000_000;
/** This many bad signatures in a row suggest a wrong secret, and raise an alert. */
const ALERTING_REJECTIONS = 10;
/** A burst can fill all that an app keeps. Storing any faster would only push out what has just been stored. */
const STORED_REJECTIONS_PER_S = (KEPT_REJECTED_EVENTS * SECOND_MS) / RATE_BURST_MS;
/** The 401 waits no longer for the trimming, which the app's next rejection would also do. */
const TRIM_WAIT_MS = 2 * SECOND_MS;

const BOUNDS = { keptEvents: KEPT_REJECTED_EVENTS, keptBytes: KEPT_REJECTED_BYTES, alertingRun: ALERTING_REJECTIONS };

/** Bounds what bad signatures cost. They are stored so that `reverify` can release them once a wrong secret is mended. */
export class Rejections {
  readonly #allowances = new TokenBuckets();

  readonly #trim = sharedStatement(async (relay, apps: Route[]) => {
    try {
      if (await afterRejections(relay.db, apps, BOUNDS)) await relay.wake([ALERTS_JOB]);
    } catch (error) {
      relay.log.warn({ apps: apps.length, fault: faultOf(error) }, "old rejected events were not trimmed");
    }
  });

  /** False while the app is flooded with bad signatures. A large body counts as several events. */
  mayStore({ nowMs }: Relay, { appId }: Route, bodyBytes: number): boolean {
    const events = Math.max((bodyBytes * KEPT_REJECTED_EVENTS) / KEPT_REJECTED_BYTES, 1);
    return this.#allowances.take(appId, STORED_REJECTIONS_PER_S, nowMs(), events);
  }

  /** Deletes the app's oldest rejected events, and raises an alert if its signatures keep failing. */
  async afterStoring(relay: Relay, route: Route): Promise<void> {
    await withDeadline(this.#trim(relay, route.appId, route), TRIM_WAIT_MS, () => new Error("late")).catch(() => {});
  }
}
