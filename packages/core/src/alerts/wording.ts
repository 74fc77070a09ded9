// What an incident's alert says, and where its link goes.
import type { Incident, IncidentKind } from "@anyhook/db";
import { BREAKER } from "../delivery/settler.ts";
import { STORE_DEADLINE_MS } from "../ingest/outage.ts";
import { SECRET_PATH_HOSTS } from "../masked-url.ts";
import type { Relay } from "../relay.ts";
import { unlessUnopenable } from "../sealing/keyring.ts";
import { type DestinationConfig, destinationRecord } from "../sealing/records.ts";
import { HOUR_MS } from "../units.ts";

interface Wording {
  /** `subject` names the destination and its app, or the app alone. */
  say(subject: string): string;
  /** The status that its link filters the log by. */
  status?: string;
  isAllClear?: true;
  /** Its link leads to the app's connection, and not to the log. */
  isOnAppPage?: true;
}

const WORDING: Record<IncidentKind, Wording> = {
  circuit_opened: {
    say: (subject) =>
      `The destination ${subject} failed ${BREAKER.failures} times in a row. Its events are held, and go out when it is back.`,
  },
  circuit_closed: {
    say: (subject) => `The destination ${subject} has accepted an event again, and its backlog is going out.`,
    isAllClear: true,
  },
  attempts_exhausted: {
    say: (subject) =>
      `Events for the destination ${subject} have run out of attempts. They are kept, and can be replayed.`,
    status: "failed",
  },
  delivery_stalled: { say: (subject) => `An event has waited too long for the destination ${subject}.` },
  delivery_resumed: { say: (subject) => `The destination ${subject} has caught up.`, isAllClear: true },
  source_silent: { say: (app) => `No event has reached ${app} for longer than expected. Check the sender's webhook.` },
  source_resumed: { say: (app) => `Events are reaching ${app} again.`, isAllClear: true },
  signatures_rejected: {
    say: (app) =>
      `Requests to ${app} keep being rejected, for their signature or their sender's address. Each event says which.`,
    status: "rejected",
  },
  events_recovered: {
    say: (app) => `Events that never reached ${app} were recovered from its provider's log. Check its inbound URL.`,
  },
  events_unrecoverable: {
    say: (app) => `Not every event of ${app} could be recovered from its provider's log. Its page has the cause.`,
    isOnAppPage: true,
  },
  connection_broken: {
    say: (app) =>
      `The connection of ${app} to its provider is broken, so events may be missed. Its page has the cause.`,
    isOnAppPage: true,
  },
  quota_nearly_used: { say: () => "The account has used 80% of this month's events." },
  storage_nearly_full: { say: () => "The account has used 80% of its storage." },
};

/** What people call a destination: its name, or else its URL without what could be a credential. */
export function destinationLabel({ name, url }: Pick<DestinationConfig, "name" | "url">): string | undefined {
  if (name || !url) return name;
  const { host, hostname, pathname } = new URL(url);
  return SECRET_PATH_HOSTS.test(hostname) || pathname === "/" ? host : host + pathname;
}

const PERIOD_HOURS = { "1h": 1, "6h": 6, "24h": 24, "7d": 168, "30d": 720 };

function linkTo(publicUrl: string, incident: Incident, nowMs: number): string {
  const { tenantId: account, appSlug, rangeFrom, kind } = incident;
  if (!appSlug) return `${publicUrl}/dashboard/usage?account=${account}`;
  if (WORDING[kind].isOnAppPage) return `${publicUrl}/dashboard/apps/${appSlug}?account=${account}#connect`;
  // The chart shows twice as long as the incident has lasted, so that it is still in view when the alert is read.
  const hours = (2 * (nowMs - rangeFrom.getTime())) / HOUR_MS;
  const [last] = Object.entries(PERIOD_HOURS).find(([, length]) => length > hours) ?? ["90d"];
  // Events that arrive together commit in any order, so an affected one may be a little older than the first.
  const fromMs = rangeFrom.getTime() - STORE_DEADLINE_MS;
  // An incident that is still going will affect events that have not arrived yet.
  const toMs = WORDING[kind].isAllClear ? nowMs + 1 : nowMs + 24 * HOUR_MS;
  const query = new URLSearchParams({
    account,
    app_slug: appSlug,
    last,
    from: new Date(fromMs).toISOString(),
    to: new Date(toMs).toISOString(),
  });
  if (incident.sealedDestination?.length) query.set("destination_id", incident.subjectId);
  if (WORDING[kind].status) query.set("status", WORDING[kind].status);
  return `${publicUrl}/dashboard?${query}`;
}

export function wordAlert({ keyring, settings, nowMs }: Relay, incident: Incident) {
  const { kind, tenantId, appSlug, subjectId, sealedDestination: sealed } = incident;
  const config = sealed && unlessUnopenable(() => destinationRecord.open(keyring, tenantId, subjectId, sealed));
  const destination = sealed && ((config && destinationLabel(config)) || subjectId);
  return {
    summary: WORDING[kind].say(destination ? `${destination} of ${appSlug}` : (appSlug ?? "")),
    details: {
      type: kind,
      url: linkTo(settings.publicUrl, incident, nowMs()),
      app_slug: appSlug,
      destination_id: sealed && subjectId,
      destination_name: config?.name ?? null,
      started_at: incident.startedAt.toISOString(),
    },
  };
}
