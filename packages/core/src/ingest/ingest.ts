import { withDeadline } from "../deadline.ts";
import { hopsOf } from "../delivery/headers.ts";
import { type Answer, RelayError, unavailable } from "../errors.ts";
import { newId } from "../ids.ts";
import { MAX_HOPS, MAX_ROUTE_RELOADS, STORE_DEADLINE_MS } from "../limits.ts";
import { faultOf } from "../log.ts";
import { bodyTooLarge, readBody } from "../read-body.ts";
import type { Relay } from "../relay.ts";
import type { Route } from "../routing.ts";
import { admit, type StoreEvent } from "./admit.ts";
import { IngestBuffer } from "./buffer.ts";
import type { Arrival } from "./incoming-event.ts";
import { RouteCache } from "./routes.ts";
import { parseTarget, type Target } from "./target.ts";

export interface IngestRequest {
  method: string;
  /** From `/{account}` on, exactly as the sender wrote it. */
  target: string;
  /** Lower-case names, with repeats joined. */
  headers: Map<string, string>;
  /** Called only for a request that is worth reading. */
  body(): AsyncIterable<Uint8Array> | null;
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

/** The inbound half of the relay. It answers with success only for what `store` has made durable. */
export function createIngest(store: StoreEvent, maxBufferedBytes: number) {
  const routes = new RouteCache();
  const buffer = new IngestBuffer(maxBufferedBytes);

  async function admitInTime(
    relay: Relay,
    target: Target,
    arrival: Arrival,
    known: Route,
    isFresh: boolean,
    onEnd: () => void,
  ) {
    // A sender that was told 503 sends again, so a write that has not begun by then must not follow.
    let late = false;
    const storeInTime: StoreEvent = (event) =>
      late ? Promise.reject(new Error("too late")) : store(event, () => !late);

    async function admitByCurrentRoute(): Promise<Answer> {
      let answer = await admit(relay, storeInTime, arrival, known, isFresh);
      for (let reloads = 0; !answer && reloads < MAX_ROUTE_RELOADS; reloads++) {
        answer = await admit(relay, storeInTime, arrival, await routes.load(relay, target), true);
      }
      if (!answer) throw unavailable("The app is being changed too often to store this event.");
      return answer;
    }
    return withDeadline(admitByCurrentRoute().finally(onEnd), STORE_DEADLINE_MS, () => {
      late = true;
      return unavailable("The event could not be stored in time.");
    });
  }

  async function handle(relay: Relay, request: IngestRequest): Promise<Answer> {
    const { maxBodyBytes, ingestUrl } = relay.settings;
    const target = parseTarget(request.target);
    refuseEarly(request, maxBodyBytes);
    const cached = routes.cached(target);
    const route = cached ?? (await routes.load(relay, target));

    // Held for as long as the body is, which can be longer than the sender waits.
    let heldBytes = 0;
    const release = () => buffer.release(route.tenantId, heldBytes);
    const body = await readBody(request.body(), maxBodyBytes, (bytes) => {
      buffer.hold(route.tenantId, bytes, maxBodyBytes);
      heldBytes += bytes;
    }).catch((error) => {
      release();
      throw error;
    });

    const receivedAtMs = relay.nowMs();
    const payload = {
      method: request.method,
      base: `${ingestUrl}/${target.tenantSlug}/${target.appSlug}`,
      path: target.path,
      query: target.query,
      headers: [...request.headers].filter(([name]) => name !== "cookie"),
      body,
    };
    return admitInTime(relay, target, { id: newId(receivedAtMs), receivedAtMs, payload }, route, !cached, release);
  }

  return (relay: Relay, request: IngestRequest): Promise<Answer> =>
    handle(relay, request).catch((error) => {
      if (error instanceof RelayError) return error.toAnswer();
      // Whatever went wrong on this side, the sender must try again.
      relay.log.error({ fault: faultOf(error) }, "an event could not be stored");
      return unavailable("The relay could not store this event.").toAnswer();
    });
}
