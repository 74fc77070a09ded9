import { Buffer } from "node:buffer";
import type { DestinationKind, Unsent } from "@anyhook/db";
import { newId } from "../ids.ts";
import { sendAs } from "../kinds/index.ts";
import type { Relay } from "../relay.ts";
import type { DestinationConfig, Payload, ScriptTrace } from "../sealing/records.ts";
import { type ScriptedEvent, transform } from "../transform/step.ts";
import type { Outcome } from "./exchange.ts";
import { headersTakenBy, withHeaders } from "./outbound.ts";
import type { Sender } from "./sender.ts";
import { signatureHeader, standardWebhooksHeaders } from "./signature.ts";

interface Tested {
  kind: DestinationKind;
  config: DestinationConfig;
  /** Whose destination it is. Without this, its script is not run. */
  owner?: Pick<ScriptedEvent, "tenantId" | "appSlug" | "appSource" | "destinationId" | "open">;
}

type TestOutcome = Outcome & { durationMs: number; trace?: ScriptTrace; unsent?: Unsent };

const payloadOf = (type: string): Payload => ({
  method: "POST",
  base: "",
  path: "",
  query: null,
  headers: [["content-type", "application/json"]],
  body: Buffer.from(JSON.stringify({ type, test: true })),
});

/** Sends one signed event of the relay's own, as an attempt would, and times it. Nothing is stored, and nothing is retried. */
export async function sendTestEvent(
  relay: Relay,
  request: Sender,
  { kind, config, owner }: Tested,
  eventType: string,
  timeoutS: number,
): Promise<TestOutcome> {
  const startedAtMs = relay.nowMs();
  const eventId = newId(startedAtMs);
  const plain = { destination: config, payload: payloadOf(eventType), trace: undefined, setHeaders: undefined };
  const trial =
    owner && ({ ...owner, kind, eventId, eventType, eventSource: owner.appSource ?? "", isTrial: true } as const);
  const made = trial && config.transform ? await transform(relay, trial, config.transform, plain, () => true) : plain;
  if ("unsent" in made)
    return { ...made, responseStatus: null, responseBody: null, durationMs: relay.nowMs() - startedAtMs };

  const { destination, payload, trace, setHeaders: setByScript } = made;
  const headers = withHeaders(headersTakenBy(destination, payload), {
    ...destination.headers,
    "AnyHook-Signature": signatureHeader(destination, payload.body, startedAtMs),
    ...standardWebhooksHeaders(destination, eventId, payload.body, startedAtMs),
    "X-AnyHook-Event-Id": eventId,
    "X-AnyHook-Hops": "1",
    "X-AnyHook-Verified": "false",
    "X-AnyHook-Test": "true",
  });
  const event = { eventId, deliveryId: eventId, eventType, receivedAt: new Date(startedAtMs), orderHash: null };
  const outcome = await sendAs(kind, { event, destination, payload, headers, setByScript, timeoutS }, relay, request);
  return { ...outcome, trace, durationMs: relay.nowMs() - startedAtMs };
}
