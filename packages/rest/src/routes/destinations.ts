import { z } from "@hono/zod-openapi";
import {
  buildDestination,
  type Destination,
  destinationInput,
  destinationView,
  kindOf,
  showDestination,
  showDestinationTo,
  withChangedOptions,
} from "../apps/destination.ts";
import { ownPullDestination } from "../apps/listener.ts";
import { rotated } from "../apps/signing.ts";
import { changeApp, requireDestination } from "../apps/store.ts";
import { requireRung } from "../authorize.ts";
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
    access: "configure",
    alsoFor: { rung: "operate", to: "add a pull destination", when: ({ body }) => kindOf(body) === "pull" },
    action: "destination.create",
    body: destinationInput,
    responses: { 201: z.object({ added: destinationView, signing_secret: z.string() }) },
    async handle(call) {
      if (call.body.transform) requireRung(call, "configure", "A transformation");
      const added = buildDestination(call.relay, call.tenant.plan, call.body);
      if (added.kind === "pull") added.config.listenerId = call.actor.id;
      await changeApp(call, call.params.slug, (app) => ({ ...app, destinations: [...app.destinations, added] }));
      return [201, { added: showDestination(added), signing_secret: added.config.secret }];
    },
  }),

  route({
    method: "patch",
    path: "/apps/{slug}/destinations/{id}",
    summary: "Change a destination",
    access: "configure",
    alsoFor: {
      rung: "operate",
      to: "set enabled, or change a pull destination of its own",
      when: (call) => Object.keys(call.body).join() === "enabled" || ownPullDestination.when(call),
    },
    action: "destination.update",
    body: destinationInput.partial(),
    responses: { 200: z.object({ destination: destinationView }) },
    async handle(call) {
      if (call.body.transform !== undefined) requireRung(call, "configure", "A transformation");
      const changed = await changeDestination(call, (current) => withChangedOptions(call, current, call.body));
      return [200, { destination: showDestinationTo(call, changed) }];
    },
  }),

  route({
    method: "delete",
    path: "/apps/{slug}/destinations/{id}",
    summary: "Delete a destination, failing its waiting deliveries",
    access: "configure",
    alsoFor: ownPullDestination,
    action: "destination.delete",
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
    access: "configure",
    alsoFor: ownPullDestination,
    action: "destination.rotate_secret",
    responses: { 200: z.object({ signing_secret: z.string() }) },
    async handle(call) {
      const { config } = await changeDestination(call, (current) => ({
        ...current,
        config: rotated(current.config, call.relay.nowMs()),
      }));
      return [200, { signing_secret: config.secret }];
    },
  }),
];
