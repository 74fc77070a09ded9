import { forgetConnection } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { changeApp, requireApp } from "../apps/store.ts";
import { appView, showApp } from "../apps/view.ts";
import { connect } from "../connect/connect.ts";
import { connectInput } from "../connect/input.ts";
import { connectionView, requireRegistration, showConnection } from "../connect/view.ts";
import { route } from "../route.ts";

export const connectRoutes = [
  route({
    method: "post",
    path: "/connect",
    summary: "Register an app's inbound URL at a provider, and store the signing secret",
    access: "configure",
    action: "app.connect",
    body: connectInput,
    responses: { 201: z.object({ app: appView, connection: connectionView, warnings: z.array(z.string()) }) },
    async handle(call) {
      const { app, warnings } = await connect(call, call.body);
      return [201, { app: showApp(call, app), connection: await showConnection(call.relay, app), warnings }];
    },
  }),

  route({
    method: "get",
    path: "/apps/{slug}/connection",
    summary: "Read an app's connection to its provider",
    access: "monitor",
    responses: { 200: z.object({ connection: connectionView }) },
    handle: async (call) => [
      200,
      { connection: await showConnection(call.relay, await requireApp(call, call.params.slug)) },
    ],
  }),

  route({
    method: "delete",
    path: "/apps/{slug}/connection",
    summary: "Forget an app's connection and its key; the webhook stays, and events keep coming",
    access: "configure",
    action: "app.disconnect",
    responses: { 204: null },
    async handle(call) {
      await forgetConnection(call.relay.db, (await requireApp(call, call.params.slug)).id);
      await changeApp(call, call.params.slug, (app) => ({
        ...app,
        config: {
          ...app.config,
          reconciles: undefined,
          registration: { ...requireRegistration(app), isDisconnected: true },
        },
      }));
      return [204, null];
    },
  }),
];
