import { MASK, MAX_RETIRING_SECRETS, RelayError, withRotatedSecret } from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import {
  buildDestination,
  type Destination,
  type DestinationInput,
  destinationInput,
  destinationView,
  kindOf,
  showDestination,
  showDestinationTo,
} from "../apps/destination.ts";
import { ownPullDestination } from "../apps/listener.ts";
import { changeApp, requireDestination } from "../apps/store.ts";
import { invalid } from "../input/parse.ts";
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

/** Someone who cannot read a header's value must not be able to have it sent to a server of their own. */
function requireHeadersToMove({ config }: Destination, { url, headers }: DestinationInput): void {
  const kept = Object.keys(headers ?? {}).find((name) => headers?.[name] === MASK);
  if (kept === undefined || URL.parse(url ?? "")?.origin === URL.parse(config.url ?? "")?.origin) return;
  const fix = "Send headers with their values written out, or null to remove them.";
  throw invalid(`headers.${kept}`, "must be given again, as the URL moves to another origin", fix);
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
      const changed = await changeDestination(call, (current) => {
        const input = { ...showDestination(current), ...call.body };
        if (call.rights.rung !== "write") requireHeadersToMove(current, input);
        return buildDestination(call.relay, call.tenant.plan, input, current);
      });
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
      const rotated = await changeDestination(call, (current) => {
        const config = withRotatedSecret(current.config, call.relay.nowMs());
        if (config) return { ...current, config };
        throw new RelayError("rate_limited", `A secret can be rotated ${MAX_RETIRING_SECRETS} times in 24 hours.`);
      });
      return [200, { signing_secret: rotated.config.secret }];
    },
  }),
];
