import { isId, RelayError, sentTo, wakeDestinations, wakeReplaysOf } from "@anyhook/core";
import { cancelDelivery, findEvent, findEventIdOfDelivery, retryNow } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { requireApp, requireDestination, routeOf } from "../apps/store.ts";
import { seesApp } from "../authorize.ts";
import { requireEventWithDeliveries } from "../events/find.ts";
import { deliveryView, showDelivery } from "../events/view.ts";
import { route } from "../route.ts";

const noSuchDelivery = () => new RelayError("not_found", "This account has no such delivery.");

export const deliveryRoutes = [
  route({
    method: "post",
    path: "/deliveries/{id}/cancel",
    summary: "Fail a delivery that is still waiting",
    access: "operate",
    action: "delivery.cancel",
    responses: { 200: z.object({ delivery: deliveryView }) },
    async handle(call) {
      const { relay, tenant, params } = call;
      const eventId = isId(params.id) && (await findEventIdOfDelivery(relay.db, params.id));
      const event = eventId && (await findEvent(relay.db, tenant.id, eventId));
      if (!event || !seesApp(call, event.appId)) throw noSuchDelivery();
      if (!(await cancelDelivery(relay.db, params.id)))
        throw new RelayError("conflict", "The delivery has already ended.");
      call.audit.made({ app: event.appSlug });

      const delivery = (await requireEventWithDeliveries(call, event.id)).deliveries.find(({ id }) => id === params.id);
      if (!delivery) throw noSuchDelivery();
      await wakeDestinations(relay, [delivery.destinationId]);
      await wakeReplaysOf(relay, tenant.id);
      return [200, { delivery: showDelivery(call, event, delivery) }];
    },
  }),

  route({
    method: "post",
    path: "/apps/{slug}/destinations/{id}/retry",
    summary: "Try a destination's waiting deliveries now, spending no attempts",
    access: "operate",
    action: "destination.retry",
    responses: { 202: z.object({ queued: z.literal(true) }) },
    async handle(call) {
      const app = await requireApp(call, call.params.slug);
      const { id, enabled } = requireDestination(app, call.params.id);
      if (!enabled) throw new RelayError("conflict", "The destination is paused.", "Set its enabled to true.");
      await retryNow(call.relay.db, id);
      await wakeDestinations(call.relay, sentTo(routeOf(app), [id]));
      return [202, { queued: true }];
    },
  }),
];
