import { Buffer } from "node:buffer";
import { newId } from "../ids.ts";
import type { Relay } from "../relay.ts";
import type { DestinationConfig } from "../sealing/records.ts";
import { exchange, type Outcome } from "./exchange.ts";
import { ownHeaders, withHeaders } from "./outbound.ts";
import { outboundUrl } from "./outbound-url.ts";
import type { Sender } from "./sender.ts";
import { signatureHeader } from "./signature.ts";

/** The answer of the outage drill's destination, which lives in the relay and has no address. */
export function practiceOutcome(isDown: boolean): Outcome {
  return isDown
    ? { responseStatus: 503, responseBody: "The practice destination is down.", error: null }
    : { responseStatus: 200, responseBody: "The practice destination is back.", error: null };
}

/** Times one signed test request to a destination. Nothing is stored, and nothing is retried. */
export async function timeTestRequest(
  relay: Relay,
  send: Sender,
  destination: DestinationConfig & { url: string },
  timeoutS: number,
) {
  const startedAtMs = relay.nowMs();
  const body = Buffer.from(JSON.stringify({ type: "anyhook.timeout_check", test: true }));
  const headers = withHeaders(new Map([["content-type", "application/json"]]), {
    ...ownHeaders(destination),
    "AnyHook-Signature": signatureHeader(destination, body, startedAtMs),
    "X-AnyHook-Event-Id": newId(startedAtMs),
    "X-AnyHook-Hops": "1",
    "X-AnyHook-Verified": "false",
    "X-AnyHook-Test": "true",
  });
  const url = outboundUrl(destination.url, { path: "", query: null });
  const outcome = await exchange(send, relay.settings, { url, method: "POST", headers, body }, timeoutS);
  return { ...outcome, durationMs: relay.nowMs() - startedAtMs };
}
