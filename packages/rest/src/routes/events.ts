import { wakeDestinations, wakeReplaysOf } from "@anyhook/core";
import { deleteEvent, type EventFilter } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { requireApp, requireAppById } from "../apps/store.ts";
import { filterInput, filterOf } from "../events/filter.ts";
import { requireEvent, requireEventWithDeliveries, requirePayload, unopenableAsNull } from "../events/find.ts";
import { DEFAULT_PAGE_EVENTS, findPage, MAX_PAGE_EVENTS } from "../events/page.ts";
import { eventView, fullEventView, showDelivery, showEvent, showRequest } from "../events/view.ts";
import { count, id } from "../input/fields.ts";
import { type Caller, route } from "../route.ts";

const MAX_SEARCH_CHARS = 200;

const paging = z.strictObject({
  limit: count(MAX_PAGE_EVENTS).default(DEFAULT_PAGE_EVENTS),
  cursor: id.optional().meta({ description: "The nextCursor of the page before." }),
});
const pageView = z.object({ events: z.array(eventView), nextCursor: z.string().nullable() });

async function page(
  caller: Caller,
  filter: EventFilter,
  { limit, cursor, q }: z.output<typeof paging> & { q?: string },
) {
  const [beforeId] = [filter.beforeId, cursor].sort();
  const { events, nextCursor } = await findPage(caller.relay, { ...filter, beforeId }, limit, q);
  return { events: events.map((event) => showEvent(caller, event)), nextCursor };
}

export const eventRoutes = [
  route({
    method: "get",
    path: "/events",
    summary: "List events, newest first",
    access: "read",
    query: paging.extend({
      ...filterInput.shape,
      q: z.string().trim().max(MAX_SEARCH_CHARS).optional().meta({
        description:
          "Text in the body, in any case. Each call opens a bounded number, so a short page can have a cursor.",
      }),
    }),
    responses: { 200: pageView },
    handle: async (call) => [200, await page(call, await filterOf(call, call.query), call.query)],
  }),

  route({
    method: "get",
    path: "/apps/{slug}/events/undelivered",
    summary: "List an app's events that have not reached every destination",
    access: "read",
    query: paging,
    responses: { 200: pageView },
    async handle(call) {
      const app = await requireApp(call, call.params.slug);
      const undelivered = ["failed", "retrying", "circuit_open", "quota_exceeded"] as const;
      return [200, await page(call, { tenantId: app.tenantId, appId: app.id, statuses: undelivered }, call.query)];
    },
  }),

  route({
    method: "get",
    path: "/events/{id}",
    summary: "Read an event with its request, deliveries and attempts",
    access: "read",
    responses: { 200: z.object({ event: fullEventView }) },
    async handle(call) {
      const event = await requireEventWithDeliveries(call, call.params.id);
      const [app, payload] = await Promise.all([
        requireAppById(call, event.appId),
        requirePayload(call, event).catch(unopenableAsNull),
      ]);
      const deliveries = event.deliveries.map((delivery) => showDelivery(call, delivery));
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
    access: "write",
    responses: { 204: null },
    async handle(call) {
      const { id } = await requireEvent(call, call.params.id);
      // Other deliveries may have been waiting behind its own.
      await wakeDestinations(call.relay, await deleteEvent(call.relay.db, id));
      await wakeReplaysOf(call.relay, call.tenant.id);
      return [204, null];
    },
  }),
];
