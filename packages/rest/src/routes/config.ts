import { z } from "@hono/zod-openapi";
import { alertsApp, channelInput, MAX_ALERT_CHANNELS } from "../apps/alert-channels.ts";
import { slugInput } from "../apps/app.ts";
import { visibleApps } from "../apps/store.ts";
import { appView, showApp } from "../apps/view.ts";
import { applyApp } from "../config/apply-app.ts";
import { applyChannels, channelsOf, maskedChannelUrl } from "../config/apply-channels.ts";
import { changeView } from "../config/changes.ts";
import { appDefinition, definitionOf } from "../config/definition.ts";
import { fileJsonSchema } from "../config/file-schema.ts";
import { flag } from "../input/fields.ts";
import { check } from "../input/parse.ts";
import { route } from "../route.ts";

const manner = z.strictObject({
  dry_run: flag.optional().meta({ description: "Only says what would change." }),
  keep_unlisted: flag.optional().meta({ description: "Removes nothing that the list leaves out." }),
});
const changeList = z.array(changeView);
const appliedApp = z.object({ app: appView, changes: changeList });
const path = z.object({ slug: slugInput });

export const configRoutes = [
  route({
    method: "put",
    path: "/apps/{slug}",
    summary: "Make or change an app, so that it is as the body says",
    access: "configure",
    action: "app.apply",
    mayChangeNothing: true,
    query: manner,
    body: appDefinition,
    responses: { 200: appliedApp, 201: appliedApp },
    async handle(call) {
      const { slug } = check(path, call.params, "parameter");
      const { app, changes, isMade, addedIds } = await applyApp(call, slug, call.body, call.query);
      const answer = { app: showApp(call, app, (id) => addedIds.includes(id)), changes };
      return isMade ? [201, answer] : [200, answer];
    },
  }),

  route({
    method: "put",
    path: "/alert-channels",
    summary: "Make the account's alert channels these",
    access: "configure",
    wholeAccount: true,
    action: "alert_channel.apply",
    mayChangeNothing: true,
    query: manner,
    body: z.strictObject({ alert_channels: z.array(channelInput).max(MAX_ALERT_CHANNELS) }),
    responses: {
      200: z.object({
        changes: changeList,
        added: z.array(z.object({ id: z.string(), url: z.string(), signing_secret: z.string() })),
      }),
    },
    async handle(call) {
      const { changes, added } = await applyChannels(call, call.body.alert_channels, call.query);
      const shown = added.map((one) => ({ id: one.id, url: maskedChannelUrl(one), signing_secret: one.config.secret }));
      return [200, { changes, added: shown }];
    },
  }),

  route({
    method: "get",
    path: "/config",
    summary: "Read every app and alert channel as PUT takes it, with the mask in place of each secret",
    access: "monitor",
    responses: {
      200: z.object({ apps: z.record(z.string(), appDefinition), alert_channels: z.array(channelInput).optional() }),
    },
    async handle(call) {
      const [apps, alerts] = await Promise.all([visibleApps(call), alertsApp(call)]);
      const definitions = apps
        .toSorted((a, b) => (a.slug < b.slug ? -1 : 1))
        .map((app) => [app.slug, definitionOf(call, app)]);
      const channels = (alerts ? channelsOf(call, alerts) : []).map((one) => ({ url: maskedChannelUrl(one) }));
      return [
        200,
        { apps: Object.fromEntries(definitions), alert_channels: call.rights.appIds ? undefined : channels },
      ];
    },
  }),

  route({
    method: "get",
    path: "/config/schema",
    summary: "Read the JSON Schema of anyhook.yaml",
    access: "public",
    responses: { 200: z.record(z.string(), z.unknown()) },
    handle: async () => [200, { ...fileJsonSchema() }],
  }),
];
