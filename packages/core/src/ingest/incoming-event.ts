import { Buffer } from "node:buffer";
import { createHmac } from "node:crypto";
import type { Inspection, Message } from "@anyhook/providers";
import type { NewEvent } from "../bodies/store.ts";
import { timeOfId } from "../ids.ts";
import { messageOf } from "../provider-input.ts";
import { type Route, type Routed, routeEvent, valueOfKey } from "../routing.ts";
import type { Payload } from "../sealing/records.ts";
import { searchHashesOf } from "../selection/search-keys.ts";
import { receiptOf } from "./receipt.ts";

export interface Arrival {
  id: string;
  receivedAtMs: number;
  payload: Payload;
}

export type Verdict = Extract<Inspection, { kind: "event" | "rejected" }>;

/** The owner has said that this value alone identifies an event. */
function keyHash(hashKey: string, dedupeKey: string, message: Message): Uint8Array | null {
  const value = valueOfKey(dedupeKey, message) ?? message.form()?.get(dedupeKey);
  // Two values could read the same once their bytes that are not UTF-8 are replaced.
  if (!value || value.includes("\ufffd")) return null;
  return createHmac("sha256", hashKey)
    .update(JSON.stringify(["dedupe_key", dedupeKey, value]))
    .digest();
}

/** Anyone could send a provider's id that no signature covers, so it only ever stands for the very same request. */
function ownDuplicateHash(route: Route, { method, path, query, body }: Payload, verdict: Verdict, message: Message) {
  if (!route.dedupe || verdict.kind === "rejected") return null;
  if (route.config.dedupeKey) return keyHash(route.config.hashKey, route.config.dedupeKey, message);
  if (!verdict.identity) return null;
  const { id, signed } = verdict.identity;
  const hash = createHmac("sha256", route.config.hashKey);
  if (signed) return hash.update(JSON.stringify([verdict.source, id])).digest();
  return hash
    .update(JSON.stringify([verdict.source, id, method, path, query]))
    .update(body)
    .digest();
}

/** An app that reconciles always drops duplicates, since that decides the race between an event and its recovery. */
export function duplicateHash(route: Route, payload: Payload, verdict: Verdict, message: Message): Uint8Array | null {
  const own = ownDuplicateHash(route, payload, verdict, message);
  if (own || verdict.kind === "rejected" || payload.batch) return own;
  const receipt = receiptOf(route.config, verdict, message);
  return receipt ? Buffer.from(receipt, "hex") : null;
}

/** Only a rejected request keeps its sender's address. */
function withVerdict(payload: Payload, verdict: Verdict): Payload {
  if (verdict.kind === "rejected") return { ...payload, rejection: verdict.reason };
  const stored = { ...payload };
  stored.sender = undefined;
  if (stored.rejection) stored.rejection = undefined;
  return stored;
}

/** An arrival, ready to store under one version of its route. */
export function incomingEvent(route: Route, arrival: Arrival, verdict: Verdict, message: Message): NewEvent {
  const rejected = verdict.kind === "rejected";
  const payload = withVerdict(arrival.payload, verdict);
  const routed: Routed = rejected ? { destinationIds: [] } : routeEvent(route, verdict, message);
  // Every field is here from the start. Adding one later, or after a spread, takes microseconds in Node 20.
  return {
    id: arrival.id,
    tenantId: route.tenantId,
    appId: route.appId,
    appVersion: route.version,
    receivedAt: new Date(arrival.receivedAtMs),
    source: verdict.source,
    eventType: verdict.eventType,
    signatureValid: rejected ? false : verdict.signatureValid,
    duplicateHash: duplicateHash(route, payload, verdict, message),
    receipt: payload.batch ? undefined : receiptOf(route.config, verdict, message),
    bodyBytes: payload.body.length,
    metered: !rejected,
    keyHashes: rejected ? undefined : searchHashesOf(route.config, message),
    payload,
    destinationIds: routed.destinationIds,
    orderHashes: routed.orderHashes,
    filteredIds: routed.filteredIds,
    leaseIds: undefined,
  };
}

/** An event that the relay itself writes, for one of its built-in apps. */
export function ownEvent(route: Route, id: string, eventType: string, json: Uint8Array): NewEvent {
  const headers: Payload["headers"] = [["content-type", "application/json"]];
  const payload = { method: "POST", base: "", path: "", query: null, headers, body: json };
  const verdict: Verdict = {
    kind: "event",
    source: "anyhook",
    eventType,
    signatureValid: null,
    identity: null,
    reply: null,
  };
  return {
    ...incomingEvent(route, { id, receivedAtMs: timeOfId(id), payload }, verdict, messageOf(payload)),
    metered: false,
  };
}
