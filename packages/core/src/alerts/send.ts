import { Buffer } from "node:buffer";
import {
  databaseErrorIn,
  findAlertRoute,
  markAlerted,
  ongoingIncidents,
  type RouteRow,
  unalertedIncidents,
} from "@anyhook/db";
import { storeEvents } from "../bodies/store.ts";
import { newId } from "../ids.ts";
import { ownEvent } from "../ingest/incoming-event.ts";
import { faultOf } from "../log.ts";
import { type Relay, wakeDestinations } from "../relay.ts";
import type { Route } from "../routing.ts";
import { wordAlert } from "./wording.ts";

/** Each alert takes three statements, and a step should be short. */
const ALERTS_PER_STEP = 20;
/** A new channel is told of no more incidents than this. */
const ALERTS_TO_NEW_CHANNEL = 50;

export interface Alert {
  id: string;
  summary: string;
  details: { type: string; url: string } & Record<string, unknown>;
}

/**
 * An alert passes no filter and is never a duplicate, so nothing sealed has to be opened to store it. If a channel
 * cannot be opened, its delivery fails and says why, and no other alert is held up.
 */
function routeToChannels({ tenantId, appId, version, destinations }: RouteRow, onlyId?: string): Route {
  return {
    ...{ tenantId, appId, version, source: null, dedupe: false },
    config: { providerSecrets: [], providerOptions: {}, hashKey: "" },
    destinations: destinations.filter(({ id }) => id === (onlyId ?? id)).map(({ id }) => ({ id, rules: {} })),
  };
}

/** A name must not become a link or a mention in Slack. */
const slackText = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** Slack shows `text` and ignores the rest, so one body suits it and a webhook alike. */
function bodyOf({ summary, details }: Alert): Buffer {
  const text = `${slackText(summary)} <${slackText(details.url)}|Open the dashboard>`;
  return Buffer.from(JSON.stringify({ text, alert: { summary, ...details } }));
}

/**
 * Stores alerts as events of the account's built-in alerts app, whose destinations are its channels. They are then
 * delivered like any event. An id that is given twice is stored once. False means that they should be tried again.
 */
export async function sendAlerts(
  relay: Relay,
  tenantId: string,
  alerts: Alert[],
  channelId?: string,
): Promise<boolean> {
  const row = await findAlertRoute(relay.db, tenantId);
  if (!row?.destinations.length) return true;
  // An expired account takes no more events, so trying again would never end.
  if (row.expiresAtMs !== null && row.expiresAtMs <= relay.nowMs()) return true;
  const route = routeToChannels(row, channelId);
  const events = alerts.map((alert) => ownEvent(route, alert.id, `alert.${alert.details.type}`, bodyOf(alert)));
  const acceptances = await storeEvents(relay, events);
  await wakeDestinations(
    relay,
    route.destinations.map(({ id }) => id),
  );
  return acceptances.every(({ refusal }) => refusal === null);
}

/** Tells a channel that has just been added of the incidents that are going on. */
export async function tellNewChannel(relay: Relay, tenantId: string, channelId: string): Promise<void> {
  const incidents = await ongoingIncidents(relay.db, tenantId, ALERTS_TO_NEW_CHANNEL);
  const alerts = incidents.reverse().map((incident) => ({ id: newId(relay.nowMs()), ...wordAlert(relay, incident) }));
  // They are refused if another channel is added or deleted at the same moment.
  for (let tries = 0; tries < 3 && alerts.length > 0; tries++) {
    if (await sendAlerts(relay, tenantId, alerts, channelId)) return;
  }
}

/** Alerts the oldest incidents that have had no alert. One that fails is left for the next sweep. True if there may be more. */
export async function stepAlerts(relay: Relay): Promise<boolean> {
  const incidents = await unalertedIncidents(relay.db, ALERTS_PER_STEP);
  let alerted = 0;
  for (const incident of incidents) {
    try {
      const { alertId: id, tenantId } = incident;
      if (!(await sendAlerts(relay, tenantId, [{ id, ...wordAlert(relay, incident) }]))) continue;
      await markAlerted(relay.db, id);
      alerted += 1;
    } catch (error) {
      // With the database away, the rest would fail too.
      if (databaseErrorIn(error)?.causedByData === false) throw error;
      relay.log.error({ tenantId: incident.tenantId, fault: faultOf(error) }, "an alert could not be stored");
    }
  }
  return incidents.length === ALERTS_PER_STEP && alerted > 0;
}
