// Turns what a provider's log holds into events of the app.

import { acceptRecovered } from "@anyhook/db";
import { inspect } from "@anyhook/providers";
import { type NewEvent, sealAlone } from "../bodies/store.ts";
import { newId } from "../ids.ts";
import { destinationsOf, incomingEvents } from "../ingest/split.ts";
import { PLANS } from "../plans.ts";
import { messageOf, sourceConfigOf } from "../provider-input.ts";
import { ALERTS_JOB, wakeDestinations } from "../relay.ts";
import { sentTo } from "../routing.ts";
import type { Payload } from "../sealing/records.ts";
import type { Link } from "./link.ts";
import type { LoggedRequest } from "./provider-log.ts";

export interface Missing {
  receipt: string;
  /** Null where the provider cannot give it. */
  request: LoggedRequest | null;
}

/** Signs a request as its provider would have, and has it judged as any other is. None if it cannot be an event. */
async function eventsOf({ relay, route, registration, log }: Link, request: LoggedRequest): Promise<NewEvent[]> {
  const { body } = request;
  if (body.length > relay.settings.maxBodyBytes) return [];
  const { providerSecrets: secrets } = route.config;
  // An app with no secrets checks nothing, but its handler still may.
  const secret = secrets.includes(registration.secret) ? registration.secret : (secrets[0] ?? registration.secret);
  const nowMs = relay.nowMs();
  const headers = [...request.headers, log.sign(body, secret, nowMs)];
  const payload: Payload = { method: "POST", base: "", path: "", query: null, headers, body, recovered: true };

  const message = messageOf(payload);
  // The app's allowed_addresses are for senders, and this came from the provider's own API.
  const verdict = await inspect(message, sourceConfigOf(route.source, route.config), { nowMs, fetch, stored: true });
  if (verdict.kind !== "event") return [];
  const arrival = { id: newId(nowMs), receivedAtMs: nowMs, payload };
  return incomingEvents({ route, arrival, verdict, message });
}

/** Stores these in one commit, in this order. One whose original has come meanwhile is dropped. */
export async function recover(link: Link, missing: Missing[]) {
  const { relay, route, connection, countingJobId } = link;
  const events: NewEvent[] = [];
  const unreadable: string[] = [];
  for (const { receipt, request } of missing) {
    const made = request ? await eventsOf(link, request) : [];
    // Without the very receipt that is looked for, it would be recovered in every round.
    if (made[0]?.receipt === receipt) events.push(...made);
    else unreadable.push(receipt);
  }
  const sealed = events.map((event) => sealAlone(relay.keyring, event));
  const outcome = await acceptRecovered(relay.db, connection, { events: sealed, unreadable, countingJobId }, PLANS);
  await wakeDestinations(relay, sentTo(route, [...destinationsOf(events)]));
  if (outcome.recovered + outcome.unrecoverable > 0) await relay.wake([ALERTS_JOB]);
  return outcome;
}
