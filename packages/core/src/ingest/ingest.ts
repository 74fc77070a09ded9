import { isMigrating } from "@anyhook/db";
import { senderOf } from "../addresses.ts";
import { withDeadline } from "../deadline.ts";
import { hopsOf } from "../delivery/headers.ts";
import { type Answer, RelayError, refusalFor, unavailable } from "../errors.ts";
import { newId } from "../ids.ts";
import { faultOf } from "../log.ts";
import { RateLimiter } from "../rate-limiter.ts";
import { type BodySource, bodyTooLarge } from "../read-body.ts";
import type { Relay } from "../relay.ts";
import { MIB, SECOND_MS } from "../units.ts";
import { admit } from "./admit.ts";
import { IngestBuffer, type Reserve } from "./buffer.ts";
import type { Arrival } from "./incoming-event.ts";
import { type FoundRoute, IngestStorage, type StoreEvents } from "./storage.ts";
import { parseTarget, type Target } from "./target.ts";

/** Sealing and storing a body takes several times its size in memory, so larger ones are stored one at a time. */
const LARGE_BODY_BYTES = 8 * MIB;
/** A large body waits this long for its turn at most, because its sender will soon give up. */
const LARGE_BODY_WAIT_MS = 5 * SECOND_MS;
/** One relay may feed another. A request that has been through more is in a loop. */
const MAX_HOPS = 2;
/** If an app changes while its event is being checked, the event is checked again, this many times at most. */
const MAX_ROUTE_RELOADS = 5;

export interface IngestRequest {
  method: string;
  /** The path and query from `/{account}` on, exactly as the sender wrote them. */
  target: string;
  /** Names are in lower case, and the values of a repeated header are joined with commas. */
  headers: Map<string, string>;
  /** Who is at the other end of the connection, which may be a proxy. */
  peerAddress: string;
  /** Not called for a request that its headers are enough to refuse, so that its sender can skip the upload. */
  body(): BodySource;
}

const METHODS = ["POST", "PUT", "PATCH", "DELETE", "GET", "HEAD"];

function refuseEarly({ method, headers }: IngestRequest, maxBodyBytes: number): void {
  if (!METHODS.includes(method)) {
    const allow = METHODS.join(", ");
    throw new RelayError("method_not_allowed", `An inbound URL takes only ${allow}.`, undefined, { allow });
  }
  if (hopsOf(headers.get("x-anyhook-hops")) >= MAX_HOPS) {
    throw new RelayError("loop_detected", `This request has been through ${MAX_HOPS} relays, so it is in a loop.`);
  }
  if (Number(headers.get("content-length")) > maxBodyBytes) throw bodyTooLarge(maxBodyBytes);
}

/**
 * The inbound half of the relay. For each request it finds the app, reads the body, and has `admit` check and store it.
 * It answers with success only for what `store` or the spool has made durable.
 */
export function createIngest(store: StoreEvents, maxBufferedBytes: number) {
  const storage = new IngestStorage(store);
  const buffer = new IngestBuffer(maxBufferedBytes);
  const rates = new RateLimiter("inbound requests", "ingest_rate");
  let lastLargeBody: Promise<unknown> = Promise.resolve();

  function afterOtherLargeBodies(work: () => Promise<Answer>): Promise<Answer> {
    const answer = withDeadline(lastLargeBody, LARGE_BODY_WAIT_MS, () => new Error("waited too long")).then(work, work);
    lastLargeBody = answer.catch(() => {});
    return answer;
  }

  /** `admit` gives null if the route that it was given may be out of date. */
  async function admitByCurrentRoute(
    relay: Relay,
    target: Target,
    arrival: Arrival,
    known: FoundRoute,
    reserve: Reserve,
  ) {
    let answer = await admit(relay, storage, target, arrival, known, reserve);
    for (let reloads = 0; !answer && reloads < MAX_ROUTE_RELOADS; reloads++) {
      answer = await admit(relay, storage, target, arrival, await storage.loadRoute(relay, target), reserve);
    }
    if (!answer) throw unavailable("The app is being changed too often to store this event.");
    return answer;
  }

  async function handle(relay: Relay, request: IngestRequest): Promise<Answer> {
    const { maxBodyBytes, ingestUrl, ingestPerS, trustedProxies } = relay.settings;
    const target = parseTarget(request.target);
    refuseEarly(request, maxBodyBytes);
    const found = storage.cachedRoute(target) ?? (await storage.loadRoute(relay, target));
    const { tenantId } = found.route;
    rates.take(tenantId, ingestPerS, relay.nowMs());

    const declaredBytes = Number(request.headers.get("content-length")) || 0;
    return buffer.withBody(relay, { tenantId, declaredBytes, source: request.body() }, (body, reserve) => {
      const receivedAtMs = relay.nowMs();
      const payload = {
        method: request.method,
        base: `${ingestUrl}/${target.tenantSlug}/${target.appSlug}`,
        path: target.path,
        query: target.query,
        headers: [...request.headers].filter(([name]) => name !== "cookie"),
        sender: senderOf(request.peerAddress, request.headers.get("x-forwarded-for"), trustedProxies),
        body,
      };
      const arrival = { id: newId(receivedAtMs), receivedAtMs, payload };
      const admitIt = () => admitByCurrentRoute(relay, target, arrival, found, reserve);
      return body.length > LARGE_BODY_BYTES ? afterOtherLargeBodies(admitIt) : admitIt();
    });
  }

  return (relay: Relay, request: IngestRequest): Promise<Answer> =>
    handle(relay, request).catch((error) => {
      if (error instanceof RelayError || isMigrating(error)) return refusalFor(error, relay.log).toAnswer();
      // The fault is the relay's, so the answer is a 503, which asks the sender to try again.
      relay.log.error({ fault: faultOf(error) }, "an event could not be stored");
      return unavailable("The relay could not store this event.").toAnswer();
    });
}
