import { Buffer } from "node:buffer";
import {
  acceptEvents,
  databaseErrorIn,
  findAlertRoute,
  type Incident,
  type IncidentKind,
  markAlerted,
  type RouteRow,
  unalertedIncidents,
} from "@anyhook/db";
import { BREAKER } from "./delivery/settler.ts";
import { ownEvent } from "./ingest/incoming-event.ts";
import { STORE_DEADLINE_MS } from "./ingest/outage.ts";
import { faultOf } from "./log.ts";
import { PLANS } from "./plans.ts";
import { type Relay, wakeDestinations } from "./relay.ts";
import type { Route } from "./routing.ts";
import { HOUR_MS } from "./units.ts";

/** Each alert takes three statements, and a step should be short. */
const ALERTS_PER_STEP = 20;

/** What each alert says, and the status that its link filters the log by. The only text of a user's in it is a slug. */
const WORDING: Record<IncidentKind, { say(app: string): string; status?: string }> = {
  circuit_opened: {
    say: (app) =>
      `A destination of ${app} failed ${BREAKER.failures} times in a row. Its events are held, and go out when it is back.`,
  },
  circuit_closed: { say: (app) => `A destination of ${app} is no longer held, and its backlog is going out.` },
  attempts_exhausted: {
    say: (app) => `Events of ${app} have run out of attempts. They are kept, and can be replayed.`,
    status: "failed",
  },
  signatures_rejected: {
    say: (app) => `Requests to ${app} keep failing their signature check. Check its provider secret.`,
    status: "rejected",
  },
  quota_nearly_used: { say: () => "The account has used 80% of this month's events." },
  storage_nearly_full: { say: () => "The account has used 80% of its storage." },
};

const PERIOD_HOURS = { "1h": 1, "6h": 6, "24h": 24, "7d": 168, "30d": 720 };

function linkTo(publicUrl: string, incident: Incident, nowMs: number): string {
  const { tenantId: account, appSlug, rangeFrom, kind } = incident;
  if (!appSlug) return `${publicUrl}/dashboard/usage?account=${account}`;
  // The chart shows twice as long as the incident has lasted, so that it is still in view when the alert is read.
  const hours = (2 * (nowMs - rangeFrom.getTime())) / HOUR_MS;
  const [last] = Object.entries(PERIOD_HOURS).find(([, length]) => length > hours) ?? ["90d"];
  // Events that arrive together commit in any order, so an affected one may be a little older than the first.
  const fromMs = rangeFrom.getTime() - STORE_DEADLINE_MS;
  // An incident that is still going will affect events that have not arrived yet.
  const toMs = kind === "circuit_closed" ? nowMs + 1 : nowMs + 24 * HOUR_MS;
  const query = new URLSearchParams({
    account,
    app_slug: appSlug,
    last,
    from: new Date(fromMs).toISOString(),
    to: new Date(toMs).toISOString(),
  });
  if (WORDING[kind].status) query.set("status", WORDING[kind].status);
  return `${publicUrl}/dashboard?${query}`;
}

export interface Alert {
  id: string;
  tenantId: string;
  summary: string;
  details: { type: string; url: string } & Record<string, unknown>;
}

/**
 * An alert goes to every channel and is never a duplicate, so nothing sealed has to be opened to store it. If a channel
 * cannot be opened, its delivery fails and says why, and no other alert is held up.
 */
function routeToEveryChannel({ tenantId, appId, version, destinations }: RouteRow): Route {
  return {
    ...{ tenantId, appId, version, source: null, dedupe: false },
    config: { providerSecrets: [], providerOptions: {}, hashKey: "" },
    destinations: destinations.map(({ id }) => ({ id, rules: {} })),
  };
}

/**
 * Stores an alert as an event of the account's built-in alerts app, whose destinations are its channels. It is then
 * delivered like any event. Calling this twice with one id stores it once. False means that it should be tried again.
 */
export async function sendAlert(relay: Relay, { id, tenantId, summary, details }: Alert): Promise<boolean> {
  const row = await findAlertRoute(relay.db, tenantId);
  if (!row?.destinations.length) return true;
  // An expired account takes no more events, so trying again would never end.
  if (row.expiresAtMs !== null && row.expiresAtMs <= relay.nowMs()) return true;
  // Slack shows `text` and ignores the rest, so one body suits it and a webhook alike.
  const text = `${summary} <${details.url.replaceAll("&", "&amp;")}|Open the dashboard>`;
  const body = Buffer.from(JSON.stringify({ text, alert: { summary, ...details } }));
  const event = ownEvent(relay, routeToEveryChannel(row), id, `alert.${details.type}`, body);
  const [acceptance] = await acceptEvents(relay.db, [event], PLANS);
  await wakeDestinations(relay, event.destinationIds);
  return acceptance?.refusal === null;
}

async function alertIncident(relay: Relay, incident: Incident): Promise<boolean> {
  const { alertId: id, kind, tenantId, appSlug, subjectId } = incident;
  const details = {
    type: kind,
    url: linkTo(relay.settings.publicUrl, incident, relay.nowMs()),
    app_slug: appSlug,
    destination_id: kind.startsWith("circuit") || kind === "attempts_exhausted" ? subjectId : null,
    started_at: incident.startedAt.toISOString(),
  };
  const sent = await sendAlert(relay, { id, tenantId, summary: WORDING[kind].say(appSlug ?? ""), details });
  if (sent) await markAlerted(relay.db, id);
  return sent;
}

/** Alerts the oldest incidents that have had no alert. One that fails is left for the next sweep. True if there may be more. */
export async function stepAlerts(relay: Relay): Promise<boolean> {
  const incidents = await unalertedIncidents(relay.db, ALERTS_PER_STEP);
  let alerted = 0;
  for (const incident of incidents) {
    try {
      if (await alertIncident(relay, incident)) alerted += 1;
    } catch (error) {
      // With the database away, the rest would fail too.
      if (databaseErrorIn(error)?.causedByData === false) throw error;
      relay.log.error({ tenantId: incident.tenantId, fault: faultOf(error) }, "an alert could not be stored");
    }
  }
  return incidents.length === ALERTS_PER_STEP && alerted > 0;
}
