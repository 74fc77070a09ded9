import { jobWork, refreshSnapshot } from "@anyhook/core";
import { deleteApp, listApps } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { appChanges, appInput, newApp, withChanges } from "../apps/app.ts";
import { changeApp, openApp, requireApp, requireAppById, requireOwnApp, trySave } from "../apps/store.ts";
import { appView, showApp } from "../apps/view.ts";
import { route } from "../route.ts";

const oneApp = z.object({ app: appView });

export const appRoutes = [
  route({
    method: "get",
    path: "/apps",
    summary: "List apps",
    access: "read",
    responses: { 200: z.object({ apps: z.array(appView) }) },
    async handle(call) {
      const rows = await listApps(call.relay.db, call.tenant.id);
      return [200, { apps: rows.map((row) => showApp(call, openApp(call.relay, row))) }];
    },
  }),

  route({
    method: "post",
    path: "/apps",
    summary: "Create an app",
    access: "write",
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
    access: "read",
    responses: { 200: oneApp },
    handle: async (call) => [200, { app: showApp(call, await requireApp(call, call.params.slug)) }],
  }),

  route({
    method: "patch",
    path: "/apps/{slug}",
    summary: "Change an app",
    access: "write",
    body: appChanges,
    responses: { 200: oneApp },
    async handle(call) {
      const { relay, tenant, params, body } = call;
      const { before, after } = await changeApp(call, params.slug, (app) => withChanges(relay, tenant.plan, app, body));
      const isNew = (id: string) =>
        after.destinations.some((made) => made.id === id) && !before.destinations.some((old) => old.id === id);
      return [200, { app: showApp(call, await requireAppById(call, after.id), isNew) }];
    },
  }),

  route({
    method: "delete",
    path: "/apps/{slug}",
    summary: "Delete an app and its events",
    access: "write",
    responses: { 204: null },
    async handle(call) {
      const { id } = await requireOwnApp(call, call.params.slug);
      await deleteApp(call.relay.db, id);
      await refreshSnapshot(call.relay, call.tenant.slug);
      await call.relay.wake([jobWork(id)]);
      return [204, null];
    },
  }),
];
