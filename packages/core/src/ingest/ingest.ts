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
  let bufferedBytes = 0;

  async function admitByCurrentRoute(relay: Relay, target: Target, arrival: Arrival, known: Route, isFresh: boolean) {
    let answer = await admit(relay, store, arrival, known, isFresh);
    for (let reloads = 0; !answer && reloads < MAX_ROUTE_RELOADS; reloads++) {
      answer = await admit(relay, store, arrival, await routes.load(relay, target), true);
    }
    if (!answer) throw unavailable("The app is being changed too often to store this event.");
    return answer;
  }

  async function handle(relay: Relay, request: IngestRequest, hold: (bytes: number) => void): Promise<Answer> {
    const { settings } = relay;
    const target = parseTarget(request.target);
    refuseEarly(request, settings.maxBodyBytes);
    const cached = routes.cached(target);
    const route = cached ?? (await routes.load(relay, target));
    const body = await readBody(request.body(), settings.maxBodyBytes, hold);

    const receivedAtMs = relay.nowMs();
    const payload = {
      method: request.method,
      base: `${settings.ingestUrl}/${target.tenantSlug}/${target.appSlug}`,
      path: target.path,
      query: target.query,
      headers: [...request.headers].filter(([name]) => name !== "cookie"),
      body,
    };
    const admitted = admitByCurrentRoute(
      relay,
      target,
      { id: newId(receivedAtMs), receivedAtMs, payload },
      route,
      !cached,
    );
    return withDeadline(admitted, STORE_DEADLINE_MS, () => unavailable("The event could not be stored in time."));
  }

  return async (relay: Relay, request: IngestRequest): Promise<Answer> => {
    const bufferLimitBytes = Math.max(maxBufferedBytes, relay.settings.maxBodyBytes);
    let heldBytes = 0;
    try {
      return await handle(relay, request, (bytes) => {
        if (bufferedBytes + bytes > bufferLimitBytes) throw unavailable("The relay is receiving too much at once.");
        bufferedBytes += bytes;
        heldBytes += bytes;
      });
    } catch (error) {
      if (error instanceof RelayError) return error.toAnswer();
      // Whatever went wrong on this side, the sender must try again.
      relay.log.error({ fault: faultOf(error) }, "an event could not be stored");
      return unavailable("The relay could not store this event.").toAnswer();
    } finally {
      bufferedBytes -= heldBytes;
    }
  };
}
