import { type Acceptance, saveOffer } from "@anyhook/db";
import type { Inspection, Reply } from "@anyhook/providers";
import { type Answer, pastLimit, unavailable } from "../errors.ts";
import { countOverload } from "../overload.ts";
import { messageOf } from "../provider-input.ts";
import { type Relay, wakeDestinations } from "../relay.ts";
import { type Route, sentTo } from "../routing.ts";
import { offerRecord } from "../sealing/records.ts";
import type { Reserve } from "./buffer.ts";
import type { Arrival } from "./incoming-event.ts";
import { inspectRequest } from "./inspect-request.ts";
import { destinationsOf, incomingEvents } from "./split.ts";
import type { FoundRoute, IngestStorage } from "./storage.ts";
import type { Target } from "./target.ts";

const answerOf = ({ status, headers = {}, body = "" }: Reply): Answer => ({ status, headers: { ...headers }, body });

/** An inbound URL may share the dashboard's origin, so a browser must never run an owner's XML as a page. */
const INERT = { "x-content-type-options": "nosniff", "content-security-policy": "sandbox; default-src 'none'" };

const ownReply = ({ config: { reply } }: Route): Reply | undefined =>
  reply && { status: reply.status, headers: { "content-type": reply.contentType, ...INERT }, body: reply.body };

async function answerHandshake(
  { db, keyring }: Relay,
  { route, from }: FoundRoute,
  { reply, offeredSecret, isChallenge }: Extract<Inspection, { kind: "reply" }>,
  atMs: number,
): Promise<Answer> {
  // A sender that is asked for its credentials comes straight back with them, and its event can then be spooled.
  if (from === "snapshot" && !isChallenge && (offeredSecret || reply.status >= 300)) {
    throw unavailable("The relay cannot answer this handshake while its database is away.");
  }
  if (offeredSecret) {
    const offer = { secret: offeredSecret, offeredAtMs: atMs };
    await saveOffer(db, route.appId, offerRecord.seal(keyring, route.tenantId, route.appId, offer));
  }
  return answerOf(reply);
}

/** A bad signature that comes in a flood of them gets its 401 without being stored. */
function answerUnstored({ log }: Relay, { route, from }: FoundRoute, headers?: Reply["headers"]): Answer {
  if (from === "snapshot") throw unavailable("The relay cannot check this signature while its database is away.");
  countOverload(log, { cause: "rejected_rate", tenantId: route.tenantId });
  return answerOf({ status: 401, headers });
}

/** The scan of a body can be four times its size, so it ends here and is not held while the event is stored. */
async function judge(relay: Relay, storage: IngestStorage, route: Route, arrival: Arrival, reserve: Reserve) {
  const message = messageOf(arrival.payload);
  const verdict = await inspectRequest(route, message, { sender: arrival.payload.sender, nowMs: arrival.receivedAtMs });
  if (verdict.kind === "reply" || verdict.kind === "unavailable") return { verdict, events: null };
  if (verdict.kind === "rejected" && !storage.rejections.mayStore(relay, route, arrival.payload.body.length))
    return { verdict, events: null };
  return { verdict, events: await incomingEvents({ route, arrival, verdict, message }, reserve) };
}

/**
 * Judges an arrival by one version of its route, and stores it if it is an event. Null means that
 * nothing was done, and that the route must be read again.
 */
export async function admit(
  relay: Relay,
  storage: IngestStorage,
  target: Target,
  arrival: Arrival,
  found: FoundRoute,
  reserve: Reserve,
): Promise<Answer | null> {
  const { route } = found;
  const { verdict, events } = await judge(relay, storage, route, arrival, reserve);

  if (!events) {
    // No write will check the route's version here.
    if (found.from === "cache") return null;
    if (verdict.kind === "unavailable") throw unavailable(verdict.reason);
    if (verdict.kind === "rejected") return answerUnstored(relay, found, verdict.headers);
    return answerHandshake(relay, found, verdict, arrival.receivedAtMs);
  }

  const kept = await storage.keep(relay, events, { target, route, arrival, verdict });
  const acceptances: Acceptance[] =
    kept === "spooled" ? events.map(({ id }) => ({ storedId: id, refusal: null })) : kept;
  const refusal = acceptances.find((each) => each.refusal)?.refusal;
  if (refusal === "stale_route") return null;
  if (refusal) throw pastLimit(refusal);
  // A batch is answered with its first new item, and is a duplicate only if it has none.
  const firstNew = events.find(({ id }, index) => acceptances[index]?.storedId === id);
  const storedId = firstNew?.id ?? acceptances[0]?.storedId;
  if (!storedId) throw new Error("The database gave no answer for an event.");
  const duplicate = !firstNew;
  relay.log.debug({ eventId: storedId, appId: route.appId, kind: verdict.kind, duplicate }, "stored");
  if (verdict.kind === "rejected") {
    await storage.rejections.afterStoring(relay, route);
    return answerOf({ status: 401, headers: verdict.headers });
  }

  // Also for a duplicate: its first try may have been stored and then failed before waking anyone.
  const takingIds = events.length === 1 ? events[0].destinationIds : [...destinationsOf(events)];
  const waitingIds = sentTo(route, takingIds).filter((id) => !acceptances[0]?.leased?.includes(id));
  if (kept === "spooled") await relay.wake([{ kind: "spool" }]);
  else if (waitingIds.length > 0) await wakeDestinations(relay, waitingIds);
  const answer = answerOf(
    ownReply(route) ??
      verdict.reply ?? { status: 200, headers: { "content-type": "application/json" }, body: `{"id":"${storedId}"}` },
  );
  answer.headers["X-AnyHook-Event-Id"] = storedId;
  if (duplicate) answer.headers["X-AnyHook-Duplicate"] = "true";
  return answer;
}
