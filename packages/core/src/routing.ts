import { Buffer } from "node:buffer";
import { createHmac } from "node:crypto";
import type { DestinationKind, RouteRow } from "@anyhook/db";
import { type BatchItem, batchItems, type Message } from "@anyhook/providers";
import { FilterBudget, MAX_FILTER_STEPS } from "./filter/budget.ts";
import { matchesFilter } from "./filter/match.ts";
import { type Keyring, unlessUnopenable } from "./sealing/keyring.ts";
import {
  type AppConfig,
  appRecord,
  type DestinationConfig,
  type DestinationRules,
  destinationRecord,
} from "./sealing/records.ts";

/** One version of an app, as far as it decides where an event goes. */
export interface Route extends Pick<RouteRow, "tenantId" | "appId" | "version" | "source" | "dedupe"> {
  config: AppConfig;
  /** `direct` is what sending from memory needs. A snapshot from the release before has no `kind`. */
  destinations: {
    id: string;
    kind?: DestinationKind;
    rules: DestinationRules;
    direct?: { config: DestinationConfig; timeoutS: number };
  }[];
}

/** With the times between which it is in service. */
export type StoredRoute = Route & Pick<RouteRow, "createdAtMs" | "expiresAtMs">;

export function openRoute(keyring: Keyring, { sealedConfig, destinations, ...app }: RouteRow): StoredRoute {
  return {
    ...app,
    config: appRecord.open(keyring, app.tenantId, app.appId, sealedConfig),
    destinations: destinations.map(({ id, kind, sealedHex, hasRules, timeoutS }) => {
      const open = () => destinationRecord.open(keyring, app.tenantId, id, Buffer.from(sealedHex, "hex"));
      // Without rules, a config that does not open need not stop ingest: its attempts will say what is wrong.
      const config = hasRules ? open() : unlessUnopenable(open);
      // A script is too large to keep with every route, so its destination's deliveries are always claimed.
      if (config?.transform) return { id, kind, rules: { ...config, transform: undefined } };
      return { id, kind, rules: config ?? {}, direct: config ? { config, timeoutS } : undefined };
    }),
  };
}

/** Those among these destinations that the relay itself sends to, and so is to be woken for. */
export const sentTo = ({ destinations }: Route, ids: readonly string[]) =>
  ids.filter((id) => !destinations.some((destination) => destination.kind === "pull" && destination.id === id));

export const hasFilters = ({ eventTypes, match, filter }: DestinationRules) => Boolean(eventTypes || match || filter);
export const hasRules = (rules: DestinationRules) => hasFilters(rules) || Boolean(rules.orderKey);

/** `*` stands for any text, dots included. No regular expression, as an owner's pattern could make one crawl. */
export function matchesPattern(pattern: string, text: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let from = first.length;
  for (const part of rest) {
    const at = text.indexOf(part, from);
    if (at === -1) return false;
    from = at + part.length;
  }
  return text.slice(from).endsWith(last);
}

/**
 * What `event_types` and `match` of all destinations may spend on one batch's items, in patterns tried and keys looked up. That is
 * ten destinations with five conditions on SendGrid's largest batch, and about a tenth of a second.
 */
const MAX_BATCH_FILTER_STEPS = 200_000;

/**
 * Gives a test of a destination's filters. A batch passes when it does as a whole, or when any of its items does.
 * When a body is too large to tell, it passes: a handler can ignore an event, but cannot ask for one it never saw.
 */
function filterFor(
  { source, eventType }: Labels,
  message: Message,
  stepsPerFilter: number,
): (rules: DestinationRules) => boolean {
  const valueAt = memoized((path) => message.json()?.find(path)?.exact());
  const itemsFrom = memoized((name) => batchItems(name, message));
  let steps = 0;
  // Each part of a dotted path may be tried in as many keys as the path has parts.
  const stepsOf = memoized((path) => path.split(".").length ** 2);
  const valueIn = (item: Message, path: string) => {
    steps += stepsOf(path);
    return item.json()?.find(path)?.exact();
  };

  return ({ eventTypes, match: fields = {}, filter }) => {
    const match = Object.entries(fields);
    const takesType = memoized((type) => {
      steps += eventTypes?.length ?? 0;
      return eventTypes?.some((pattern) => matchesPattern(pattern, type)) ?? true;
    });
    const wholeMatches = match.every(([path, wanted]) => valueAt(path) === wanted);
    const budget = new FilterBudget(stepsPerFilter);
    const meetsFilter = (one: Message) => !filter || matchesFilter(filter, one, budget) !== false;
    const wholeMeetsFilter = meetsFilter(message);
    if (wholeMatches && wholeMeetsFilter && takesType(eventType ?? "")) return true;
    const passes = (item: BatchItem) =>
      takesType(item.eventType ?? "") &&
      (wholeMatches || match.every(([path, wanted]) => valueIn(item.message, path) === wanted)) &&
      (wholeMeetsFilter || meetsFilter(item.message));
    return itemsFrom(source)?.some((item) => steps > MAX_BATCH_FILTER_STEPS || passes(item)) ?? true;
  };
}

/** `key` is a dotted path or `header:<name>`. */
export function valueOfKey(key: string, message: Message): string | undefined {
  if (key.startsWith("header:")) return message.header(key.slice("header:".length));
  return message.json()?.find(key)?.scalar();
}

function memoized<Value>(workOut: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, workOut(key));
    return known.get(key) as Value;
  };
}

/** What inspecting an event found it to be. */
interface Labels {
  source: string;
  eventType: string | null;
}

export interface Routed {
  destinationIds: string[];
  orderHashes?: (Uint8Array | null)[];
  filteredIds?: string[];
}

/** The destinations that take an event, its order key at each, and those that filter it out. */
export function routeEvent({ destinations, config }: Route, labels: Labels, message: Message): Routed {
  if (!destinations.some(({ rules }) => hasRules(rules))) return { destinationIds: destinations.map(({ id }) => id) };

  // In equal shares, so that one costly filter cannot leave the others without an answer.
  const stepsPerFilter = MAX_FILTER_STEPS / (destinations.filter(({ rules }) => rules.filter).length || 1);
  const takes = filterFor(labels, message, stepsPerFilter);
  const orderHash = memoized((orderKey) => {
    const value = orderKey === "*" ? "" : valueOfKey(orderKey, message);
    if (value === undefined) return null;
    return createHmac("sha256", config.hashKey).update(`order ${value}`).digest().subarray(0, 16);
  });
  const taking = destinations.filter(({ rules }) => takes(rules));
  const filteredIds = destinations.filter((destination) => !taking.includes(destination)).map(({ id }) => id);
  return {
    destinationIds: taking.map(({ id }) => id),
    orderHashes: taking.map(({ rules: { orderKey } }) => (orderKey ? orderHash(orderKey) : null)),
    filteredIds: filteredIds.length > 0 ? filteredIds : undefined,
  };
}
