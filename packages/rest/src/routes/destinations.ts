import { MAX_RETIRING_SECRETS, RelayError, withRotatedSecret } from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import {
  buildDestination,
  type Destination,
  destinationInput,
  destinationView,
  showDestination,
} from "../apps/destination.ts";
import { changeApp, requireDestination } from "../apps/store.ts";
import { type Caller, route } from "../route.ts";

async function changeDestination(
  call: Caller & { params: { slug: string; id: string } },
  change: (destination: Destination) => Destination,
): Promise<Destination> {
  const { slug, id } = call.params;
  const { after } = await changeApp(call, slug, (app) => {
    const current = requireDestination(app, id);
    return { ...app, destinations: app.destinations.map((one) => (one === current ? change(one) : one)) };
  });
  return requireDestination(after, id);
}

export const destinationRoutes = [
  route({
    method: "post",
    path: "/apps/{slug}/destinations",
    summary: "Add a destination",
    access: "write",
    body: destinationInput,
    responses: { 201: z.object({ added: destinationView, signing_secret: z.string() }) },
    async handle(call) {
      const added = buildDestination(call.relay, call.tenant.plan, call.body);
      await changeApp(call, call.params.slug, (app) => ({ ...app, destinations: [...app.destinations, added] }));
      return [201, { added: showDestination(added), signing_secret: added.config.secret }];
    },
  }),

  route({
    method: "patch",
    path: "/apps/{slug}/destinations/{id}",
    summary: "Change a destination",
    access: "write",
    body: destinationInput.partial(),
    responses: { 200: z.object({ destination: destinationView }) },
    async handle(call) {
      const changed = await changeDestination(call, (current) =>
        buildDestination(call.relay, call.tenant.plan, { ...showDestination(current), ...call.body }, current),
      );
      return [200, { destination: showDestination(changed) }];
    },
  }),

  route({
    method: "delete",
    path: "/apps/{slug}/destinations/{id}",
    summary: "Delete a destination, failing its waiting deliveries",
    access: "write",
    responses: { 204: null },
    async handle(call) {
      await changeApp(call, call.params.slug, (app) => {
        const removed = requireDestination(app, call.params.id);
        return { ...app, destinations: app.destinations.filter((destination) => destination !== removed) };
      });
      return [204, null];
    },
  }),

  route({
    method: "post",
    path: "/apps/{slug}/destinations/{id}/rotate-secret",
    summary: "Make a new signing secret; the old one also signs for 24 hours",
    access: "write",
    responses: { 200: z.object({ signing_secret: z.string() }) },
    async handle(call) {
      const rotated = await changeDestination(call, (current) => {
        const config = withRotatedSecret(current.config, call.relay.nowMs());
        if (config) return { ...current, config };
        throw new RelayError("rate_limited", `A secret can be rotated ${MAX_RETIRING_SECRETS} times in 24 hours.`);
      });
      return [200, { signing_secret: rotated.config.secret }];
    },
  }),
];
