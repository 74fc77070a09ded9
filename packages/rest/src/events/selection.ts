// The one place where a request's fields become a selection of events.

import { Buffer } from "node:buffer";
import {
  credentialsOf,
  filterSchema,
  hasBlank,
  idBoundary,
  isId,
  MAX_KEY_VALUE_CHARS,
  MAX_SEARCH_CHARS,
  RelayError,
  type Selection,
  searchHash,
} from "@anyhook/core";
import { EVENT_OUTCOMES, findEvent } from "@anyhook/db";
import { parseExactJson } from "@anyhook/providers";
import { z } from "@hono/zod-openapi";
import type { App } from "../apps/app.ts";
import {
  requireApp,
  requireAppById,
  requireAppOfDestination,
  requireDestination,
  searchKeysOf,
  visibleApps,
} from "../apps/store.ts";
import { changesBetween, secretChanges } from "../audit/changes.ts";
import { requireRung, seesApp } from "../authorize.ts";
import { eventType, id, oneOrMoreOf, statuses } from "../input/fields.ts";
import { invalid } from "../input/parse.ts";
import { time } from "../input/time.ts";
import type { Caller } from "../route.ts";

const MAX_SELECTED_IDS = 1000;

const responseStatus = z
  .union([z.string(), z.int()], "must be a status such as 500, a class such as 5xx, or none")
  .transform((given, context) => {
    const text = String(given).trim().toLowerCase();
    if (text === "none") return { from: 0, to: 0 };
    if (/^[1-9]\d\d$/.test(text)) return { from: Number(text), to: Number(text) };
    if (/^[1-9]xx$/.test(text)) return { from: Number(text[0]) * 100, to: Number(text[0]) * 100 + 99 };
    context.addIssue({ code: "custom", message: "must be a status such as 500, a class such as 5xx, or none" });
    return z.NEVER;
  })
  .meta({ description: "Of the latest attempt: a status such as 500, a class such as 5xx, or none for no answer." });

const filterAsJson = z
  // The object is for MCP and the typed client, whose callers write no query string.
  .union([z.string(), z.record(z.string(), z.unknown())], "must be a filter, or one as JSON")
  .transform((given, context) => {
    try {
      return typeof given === "string" ? parseExactJson(Buffer.from(given)) : given;
    } catch {
      context.addIssue({ code: "custom", message: 'must be JSON, such as {"body":{"livemode":true}}' });
      return z.NEVER;
    }
  })
  .pipe(filterSchema as z.ZodType<z.output<typeof filterSchema>, unknown>)
  .meta({ description: "A filter, as JSON. It opens bodies, as q does." });

const ids = z.array(id).min(1).max(MAX_SELECTED_IDS);
const idsWithCommas = z
  .string()
  .transform((text) => text.split(","))
  .pipe(ids)
  .meta({ description: "Events' ids, separated by commas." });

const common = z.strictObject({
  status: statuses.optional(),
  outcome: oneOrMoreOf(EVENT_OUTCOMES, "an outcome")
    .optional()
    .meta({
      description: `One or more of ${EVENT_OUTCOMES.join(", ")}. Statuses that are given beside success still count.`,
    }),
  event_type: eventType.optional().meta({ description: "A type, or a pattern such as invoice.*" }),
  destination_id: id.optional().meta({
    description: "Events with a delivery to it. status and response_status are then those of its latest delivery.",
  }),
  response_status: responseStatus.optional(),
  q: z.string().trim().max(MAX_SEARCH_CHARS).optional().meta({
    description: "Text in the body, in any case, or an event's id. A call opens bodies for about a second.",
  }),
  key: z
    .union(
      [z.string().trim().min(1).max(MAX_KEY_VALUE_CHARS), z.int()],
      `must be text of 1 to ${MAX_KEY_VALUE_CHARS} characters`,
    )
    .optional()
    .meta({ description: "The whole value of one of the app's search keys." }),
});

/** A selection in a query string, for reading. */
export const selectionQuery = common.extend({
  app_slug: z.string().optional(),
  since: time.optional(),
  until: time.optional(),
  filter: filterAsJson.optional(),
  ids: idsWithCommas.optional(),
});

/** A selection in a body, for acting on one app's events. */
export const selectionBody = common.extend({
  from: time.optional(),
  to: time.optional(),
  filter: filterSchema.optional(),
  ids: ids.optional(),
});
type SelectionBody = z.output<typeof selectionBody>;

/** The ids of events received from the start, included, to the end, excluded. */
export function idRange(startField: string, startMs: number | undefined, endField: string, endMs: number | undefined) {
  if (startMs !== undefined && endMs !== undefined && endMs < startMs) {
    throw invalid(endField, `is before ${startField}, so the range ends before it starts`);
  }
  return {
    afterId: startMs === undefined ? undefined : idBoundary(startMs),
    beforeId: endMs === undefined ? undefined : idBoundary(endMs),
  };
}

function keyHashesOf(apps: App[], key: string): string[] {
  const keyed = apps.filter(({ config }) => config.searchKeys);
  if (keyed.length === 0)
    throw invalid("key", "needs an app that has search keys", "Set the app's search_keys, or use q.");
  return keyed.map(({ config }) => searchHash(config, key));
}

async function compile(
  caller: Caller,
  app: App | undefined,
  input: Omit<SelectionBody, "from" | "to">,
): Promise<Selection> {
  const { relay, tenant } = caller;
  const { destination_id: destinationId, key, filter, q } = input;
  const needsApps = key !== undefined || filter?.headers !== undefined;
  const apps = app ? [app] : needsApps ? await visibleApps(caller) : [];
  const eventId = q?.toLowerCase() ?? "";
  const named = isId(eventId) ? await findEvent(relay.db, tenant.id, eventId) : null;
  const isEventId = named !== null && seesApp(caller, named.appId);
  if ((q && !isEventId) || filter || key !== undefined) requireRung(caller, "read", "Searching in events");
  const ids = input.ids && [...new Set(input.ids)];
  return {
    tenantId: tenant.id,
    appId: app?.id,
    appIds: app ? undefined : (caller.rights.appIds ?? undefined),
    ids: isEventId ? [eventId].filter((one) => ids?.includes(one) ?? true) : ids,
    keyHashes: key === undefined ? undefined : keyHashesOf(apps, String(key)),
    statuses: input.status,
    outcomes: input.outcome,
    keepsOtherStatuses: input.outcome && input.status?.includes("success") && input.status.length > 1,
    eventType: input.event_type,
    response: input.response_status,
    destination:
      app && destinationId
        ? { id: destinationId, isPull: requireDestination(app, destinationId).kind === "pull" }
        : undefined,
    text: (!isEventId && q) || undefined,
    filter,
    credentials: filter?.headers === undefined ? undefined : credentialsOf(apps),
  };
}

export async function selectionToRead(caller: Caller, input: z.output<typeof selectionQuery>): Promise<Selection> {
  const range = idRange("since", input.since, "until", input.until);
  let app: App | undefined;
  if (input.app_slug) app = await requireApp(caller, input.app_slug);
  else if (input.destination_id) app = await requireAppOfDestination(caller, input.destination_id);
  return { ...(await compile(caller, app, input)), ...range };
}

/** Whether the body narrows the app's events at all. */
export const selectsSome = (input: SelectionBody) =>
  (Object.keys(selectionBody.shape) as (keyof SelectionBody)[]).some((field) =>
    field === "filter" ? input.filter && !hasBlank(input.filter) : input[field] !== undefined && input[field] !== "",
  );

/** A request's selection for the audit log, which outlives an erasure: without whatever could name an event or a customer. */
export function auditedSelection<Input extends SelectionBody>({ q, key, filter, ids, from, to, ...others }: Input) {
  const times = { from: from && new Date(from), to: to && new Date(to) };
  return {
    ...changesBetween({}, { ...others, ...times, id_count: ids?.length }),
    ...secretChanges({}, { q, key, filter }),
  };
}

function stillIndexing(): RelayError {
  const detail = "The app's stored events are still being indexed, so the key would miss some.";
  return new RelayError("conflict", detail, "Try again once searchKeysReady is true.");
}

/** Indexing waits for a stored job that selects by key. This takes back one that was stored just too late for that. */
export async function withdrawIfKeysChanged(
  caller: Caller,
  app: App,
  { key }: SelectionBody,
  cancel: () => Promise<void>,
) {
  if (key === undefined || searchKeysOf(await requireAppById(caller, app.id)) === searchKeysOf(app)) return;
  await cancel();
  throw stillIndexing();
}

/** It ends at this moment: events that arrive later would keep a job from ever finishing. */
export async function selectionToActOn(caller: Caller, app: App, input: SelectionBody) {
  const { afterId = idBoundary(0) } = idRange("from", input.from, "to", input.to);
  if (input.key !== undefined && app.isIndexing) throw stillIndexing();
  const beforeId = idBoundary(Math.min(input.to ?? Number.POSITIVE_INFINITY, caller.relay.nowMs() + 1));
  return { ...(await compile(caller, app, input)), appId: app.id, afterId, beforeId };
}
