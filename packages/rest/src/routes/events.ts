import { after, eraseEvents, type Selection, scan, timeOfId } from "@anyhook/core";
import { listEvents } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { reaches } from "../actor.ts";
import { requireApp, requireAppById } from "../apps/store.ts";
import {
  requireBytesGone,
  requireEvent,
  requireEventWithDeliveries,
  requirePayload,
  unopenableAsNull,
} from "../events/find.ts";
import { selectionQuery, selectionToRead } from "../events/selection.ts";
import { eventView, fullEventView, showDelivery, showEvent, showListedEvent, showRequest } from "../events/view.ts";
import { count, id } from "../input/fields.ts";
import { type Caller, route } from "../route.ts";

const DEFAULT_PAGE_EVENTS = 50;
const MAX_PAGE_EVENTS = 200;

const paging = z.strictObject({
  limit: count(MAX_PAGE_EVENTS).default(DEFAULT_PAGE_EVENTS),
  cursor: id.optional().meta({ description: "The nextCursor of the page before." }),
});
const pageView = z.object({
  events: z.array(eventView),
  nextCursor: z.string().nullable().meta({ description: "A search may give one with a short or empty page." }),
  searchedBackTo: z.iso
    .datetime()
    .nullable()
    .meta({ description: "The arrival of the last event looked at, if more follow." }),
});

async function page(caller: Caller, selection: Selection, { limit, cursor }: z.output<typeof paging>) {
  const found = await scan(caller.relay, after(selection, cursor), { limit });
  const ids = found.events.map((event) => event.id);
  const events = ids.length > 0 ? await listEvents(caller.relay.db, selection, ids) : [];
  return {
    events: events.map((event) => showListedEvent(caller, event)),
    nextCursor: found.cursor,
    searchedBackTo: found.cursor && new Date(timeOfId(found.cursor)).toISOString(),
  };
}

export const eventRoutes = [
  route({
    method: "get",
    path: "/events",
    summary: "List events, newest first",
    access: "monitor",
    query: paging.extend(selectionQuery.shape),
    responses: { 200: pageView },
    handle: async (call) => [200, await page(call, await selectionToRead(call, call.query), call.query)],
  }),

  route({
    method: "get",
    path: "/apps/{slug}/events/undelivered",
    summary: "List an app's events that have not reached every destination",
    access: "monitor",
    query: paging,
    responses: { 200: pageView },
    async handle(call) {
      const app = await requireApp(call, call.params.slug);
      const statuses = ["failed", "retrying", "circuit_open", "quota_exceeded", "queued"] as const;
      return [200, await page(call, { tenantId: app.tenantId, appId: app.id, statuses, heldUpOnly: true }, call.query)];
    },
  }),

  route({
    method: "get",
    path: "/events/{id}",
    summary: "Read an event with its deliveries and attempts and, from the rung read, its request",
    access: "monitor",
    responses: { 200: z.object({ event: fullEventView }) },
    async handle(call) {
      const event = await requireEventWithDeliveries(call, call.params.id);
      const [app, payload] = await Promise.all([
        requireAppById(call, event.appId),
        reaches(call.rights.rung, "read") ? requirePayload(call, event).catch(unopenableAsNull) : null,
      ]);
      const deliveries = event.deliveries.map((delivery) => showDelivery(call, event, delivery));
      return [200, { event: { ...showEvent(call, event), ...showRequest(app, event, payload), deliveries } }];
    },
  }),

  route({
    method: "get",
    path: "/events/{id}/body",
    summary: "Download an event's exact body",
    access: "read",
    responses: { 200: "bytes" },
    async handle(call) {
      const event = await requireEvent(call, call.params.id);
      const { body } = await requirePayload(call, event);
      const headers = {
        "content-type": "application/octet-stream",
        "content-disposition": `attachment; filename="${event.id}.bin"`,
      };
      return [200, new Response(body, { headers })];
    },
  }),

  route({
    method: "delete",
    path: "/events/{id}",
    summary: "Delete an event with its deliveries and attempts",
    access: "configure",
    action: "event.erase",
    responses: { 204: null },
    async handle(call) {
      const event = await requireEvent(call, call.params.id);
      await eraseEvents(call.relay, event, [event.id]);
      call.audit.made({ id: null, app: event.appSlug });
      await requireBytesGone(call, event);
      return [204, null];
    },
  }),
];
