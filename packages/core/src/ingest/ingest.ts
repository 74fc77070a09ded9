import { withDeadline } from "../deadline.ts";
import { hopsOf } from "../delivery/headers.ts";
import { type Answer, overloaded, RelayError, refusalFor, unavailable } from "../errors.ts";
import { newId } from "../ids.ts";
import { faultOf } from "../log.ts";
import { RateLimiter } from "../rate-limiter.ts";
import { bodyTooLarge, readBody } from "../read-body.ts";
import type { Relay } from "../relay.ts";
import { MIB, SECOND_MS } from "../units.ts";
import { admit } from "./admit.ts";
import { IngestBuffer } from "./buffer.ts";
import type { Arrival } from "./incoming-event.ts";
import { type FoundRoute, IngestStorage, type StoreEvent } from "./storage.ts";
import { parseTarget, type Target } from "./target.ts";

/** Sealing and storing a body takes several times its size in memory, so larger ones are stored one at a time. */
const LARGE_BODY_BYTES = 8 * MIB;
/** A large body that has waited this long is stored at once, because its sender will soon give up. */
const LARGE_BODY_WAIT_MS = 5 * SECOND_MS;
/** One relay may feed another. A request that has been through more is in a loop. */
const MAX_HOPS = 2;
/** How often an event is checked again when its app changes before it is stored. */
const MAX_ROUTE_RELOADS = 5;

export interface IngestRequest {
  method: string;
  /** From `/{account}` on, exactly as the sender wrote it. */
  target: string;
  /** Lower-case names, with repeats joined. */
  headers: Map<string, string>;
  /** Called only for a request that is worth reading. */
  body(): AsyncIterable<Uint8Array> | Uint8Array[] | null;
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

/** The inbound half of the relay. It answers with success only for what `store` or the spool has made durable. */
export function createIngest(store: StoreEvent, maxBufferedBytes: number) {
  const storage = new IngestStorage(store);
  const buffer = new IngestBuffer(maxBufferedBytes);
  const rates = new RateLimiter("inbound requests", "ingest_rate");
  let lastTurn: Promise<unknown> = Promise.resolve();

  function inTurn(work: () => Promise<Answer>): Promise<Answer> {
    const answer = withDeadline(lastTurn, LARGE_BODY_WAIT_MS, () => new Error("waited too long")).then(work, work);
    lastTurn = answer.catch(() => {});
    return answer;
  }

  async function admitByCurrentRoute(relay: Relay, target: Target, arrival: Arrival, known: FoundRoute) {
    let answer = await admit(relay, storage, target, arrival, known);
    for (let reloads = 0; !answer && reloads < MAX_ROUTE_RELOADS; reloads++) {
      answer = await admit(relay, storage, target, arrival, await storage.loadRoute(relay, target));
    }
    if (!answer) throw unavailable("The app is being changed too often to store this event.");
    return answer;
  }

  async function handle(relay: Relay, request: IngestRequest): Promise<Answer> {
    const { maxBodyBytes, ingestUrl, ingestPerS, uploadTimeoutMs } = relay.settings;
    const target = parseTarget(request.target);
    refuseEarly(request, maxBodyBytes);
    const found = storage.cachedRoute(target) ?? (await storage.loadRoute(relay, target));
    rates.take(found.route.tenantId, ingestPerS, relay.nowMs());

    const room = buffer.roomFor(found.route.tenantId, maxBodyBytes);
    try {
      // A declared length is held from the start, so that an upload is refused at once or not at all.
      room.growTo(Number(request.headers.get("content-length")) || 0);
      const body = await withDeadline(readBody(request.body(), maxBodyBytes, room.growTo), uploadTimeoutMs, () =>
        overloaded(
          { cause: "upload_timeout", tenantId: found.route.tenantId },
          `The body did not arrive within ${uploadTimeoutMs / 1000} s.`,
        ),
      );
      const receivedAtMs = relay.nowMs();
      const payload = {
        method: request.method,
        base: `${ingestUrl}/${target.tenantSlug}/${target.appSlug}`,
        path: target.path,
        query: target.query,
        headers: [...request.headers].filter(([name]) => name !== "cookie"),
        body,
      };
      const arrival = { id: newId(receivedAtMs), receivedAtMs, payload };
      const admitIt = () => admitByCurrentRoute(relay, target, arrival, found);
      return await (body.length > LARGE_BODY_BYTES ? inTurn(admitIt) : admitIt());
    } finally {
      room.release();
    }
  }

  return (relay: Relay, request: IngestRequest): Promise<Answer> =>
    handle(relay, request).catch((error) => {
      if (error instanceof RelayError) return refusalFor(error, relay.log).toAnswer();
      // Whatever went wrong on this side, the sender must try again.
      relay.log.error({ fault: faultOf(error) }, "an event could not be stored");
      return unavailable("The relay could not store this event.").toAnswer();
    });
}
