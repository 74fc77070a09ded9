import { z } from "@hono/zod-openapi";
import { appChanges, appInput, newApp, requireConnectedSource, withChanges } from "../apps/app.ts";
import {
  changeApp,
  removeApp,
  requireApp,
  requireAppById,
  requireOwnApp,
  trySave,
  visibleApps,
} from "../apps/store.ts";
import { appView, showApp } from "../apps/view.ts";
import { route } from "../route.ts";

const oneApp = z.object({ app: appView });

export const appRoutes = [
  route({
    method: "get",
    path: "/apps",
    summary: "List apps",
    access: "monitor",
    responses: { 200: z.object({ apps: z.array(appView) }) },
    async handle(call) {
      return [200, { apps: (await visibleApps(call)).map((app) => showApp(call, app)) }];
    },
  }),

  route({
    method: "post",
    path: "/apps",
    summary: "Create an app",
    access: "configure",
    wholeAccount: true,
    action: "app.create",
    body: appInput,
    responses: { 201: oneApp },
    async handle(call) {
      const app = newApp(call.relay, call.tenant, call.body);
      await trySave(call, app);
      return [201, { app: showApp(call, await requireAppById(call, app.id), () => true) }];
    },
  }),

  route({
    method: "get",
    path: "/apps/{slug}",
    summary: "Read an app",
    access: "monitor",
    responses: { 200: oneApp },
    handle: async (call) => [200, { app: showApp(call, await requireApp(call, call.params.slug)) }],
  }),

  route({
    method: "patch",
    path: "/apps/{slug}",
    summary: "Change an app",
    access: "configure",
    action: "app.update",
    body: appChanges,
    responses: { 200: oneApp },
    async handle(call) {
      const { relay, tenant, params, body } = call;
      const { before, after } = await changeApp(call, params.slug, (app) => {
        if (body.source !== undefined) requireConnectedSource(app, body.source);
        return withChanges(relay, tenant.plan, app, body);
      });
      const isNew = (id: string) =>
        after.destinations.some((made) => made.id === id) && !before.destinations.some((old) => old.id === id);
      return [200, { app: showApp(call, await requireAppById(call, after.id), isNew) }];
    },
  }),

  route({
    method: "delete",
    path: "/apps/{slug}",
    summary: "Delete an app and its events",
    access: "configure",
    action: "app.delete",
    responses: { 204: null },
    async handle(call) {
      await removeApp(call, await requireOwnApp(call, call.params.slug));
      return [204, null];
    },
  }),
];
