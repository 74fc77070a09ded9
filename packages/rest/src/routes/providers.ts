import { reverify } from "@anyhook/core";
import { describeProviders } from "@anyhook/providers";
import { z } from "@hono/zod-openapi";
import { requireApp, routeOf } from "../apps/store.ts";
import { changesBetween } from "../audit/changes.ts";
import { route } from "../route.ts";

const text = z.string().nullable();
const providerView = z
  .object({
    name: z.string(),
    title: z.string(),
    secret: z.string(),
    scheme: z.string(),
    toleranceSeconds: z.number().nullable(),
    resigns: z.boolean(),
    detected: z.boolean(),
    batch: text,
    eventType: text,
    eventId: text,
    handshake: text,
    reply: z.string(),
    responseDeadlineSeconds: z.number().nullable(),
    retries: text,
    options: z.array(z.object({ name: z.string(), required: z.boolean(), description: z.string() })),
    verifiedBy: z.array(z.string()),
    sdk: text,
    notes: text,
  })
  .meta({ id: "Provider" });

export const providerRoutes = [
  route({
    method: "get",
    path: "/providers",
    summary: "List the sources that an app may name",
    access: "public",
    responses: { 200: z.object({ providers: z.array(providerView) }) },
    handle: async () => [200, { providers: describeProviders() }],
  }),

  route({
    method: "post",
    path: "/apps/{slug}/reverify",
    summary: "Accept the rejected events that pass today's secrets and allowed addresses",
    access: "configure",
    action: "app.reverify",
    responses: { 200: z.object({ released: z.int() }) },
    async handle(call) {
      const app = await requireApp(call, call.params.slug);
      const released = await reverify(call.relay, routeOf(app));
      call.audit.made({ id: app.id, name: app.name }, changesBetween({}, { released }));
      return [200, { released }];
    },
  }),

  route({
    method: "get",
    path: "/apps/{slug}/offered-secret",
    summary: "Read the key that a handshake offered; saving it in provider_secrets confirms it",
    // It is about to become a secret, which a lower rung must not learn.
    access: "configure",
    responses: { 200: z.object({ offered_secret: text, offered_at: z.iso.datetime().nullable() }) },
    async handle(call) {
      const { offer } = await requireApp(call, call.params.slug);
      const offeredAt = offer && new Date(offer.offeredAtMs).toISOString();
      return [200, { offered_secret: offer?.secret ?? null, offered_at: offeredAt }];
    },
  }),
];
