import { HOUR_MS, maskUrl, newId, RelayError, sendAlerts } from "@anyhook/core";
import { destinationHealth, findBuiltInApp, findLiveTenant } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { addAddress, addWebhook, alertsApp, channelInput, welcome } from "../apps/alert-channels.ts";
import { type Destination, showDestination } from "../apps/destination.ts";
import { healthView, showHealth } from "../apps/health.ts";
import {
  accountIdIn,
  addressIn,
  asDestination,
  findByToken,
  isMailto,
  unconfirmedIn,
  withUnconfirmed,
} from "../apps/mail-channels.ts";
import { changeBuiltInApp, openApp, trySave } from "../apps/store.ts";
import { enforceRateLimit } from "../rate-limit.ts";
import { type Caller, route } from "../route.ts";

const TEST_ALERTS_PER_HOUR = 30;

const channelView = z
  .object({
    id: z.string(),
    url: z.string(),
    signing_secret_hint: z.string(),
    confirmed: z.boolean().meta({ description: "False for a mailto: channel until its link has been used." }),
  })
  .meta({ id: "AlertChannel" });

function showChannel({ rights }: Caller, channel: Destination, confirmed = true): z.input<typeof channelView> {
  const { id, url, signing_secret_hint } = showDestination(channel);
  const shownUrl = rights.seesCredentials ? (url as string) : maskUrl(url as string, true);
  return { id, url: shownUrl, signing_secret_hint, confirmed };
}

const changedMeanwhile = () => new RelayError("conflict", "The channels changed a moment ago.", "Try again.");

export const alertChannelRoutes = [
  route({
    method: "get",
    path: "/alert-channels",
    summary: "List where alerts go",
    access: "monitor",
    responses: {
      200: z.object({
        channels: z.array(channelView.extend({ health: healthView.optional() })),
        app_slug: z.string().nullable(),
      }),
    },
    async handle(call) {
      const app = await alertsApp(call);
      const healths = app ? (await destinationHealth(call.relay.db, [app.id])).map(showHealth) : [];
      const channels = (app?.destinations ?? []).map((channel) => ({
        ...showChannel(call, channel),
        health: healths.find(({ id }) => id === channel.id),
      }));
      const unconfirmed = unconfirmedIn(app).map((channel) =>
        showChannel(call, asDestination(call.relay, call.tenant.plan, channel), false),
      );
      const all = [...channels, ...unconfirmed];
      return [200, { channels: all, app_slug: app?.slug ?? null }];
    },
  }),

  route({
    method: "post",
    path: "/alert-channels",
    summary: "Send alerts to a signed webhook, a Slack-compatible URL or a mailto: address",
    access: "configure",
    wholeAccount: true,
    action: "alert_channel.create",
    body: channelInput,
    responses: { 201: z.object({ channel: channelView, signing_secret: z.string() }) },
    async handle(call) {
      const { url } = call.body;
      const channel = isMailto(url) ? await addAddress(call, addressIn(url)) : await addWebhook(call, url);
      const confirmed = channel.kind !== "mail";
      return [201, { channel: showChannel(call, channel, confirmed), signing_secret: channel.config.secret }];
    },
  }),

  route({
    method: "post",
    path: "/alert-channels/confirm",
    summary: "Confirm a mailto: channel, with the token from the link that was mailed to it",
    access: "public",
    action: "alert_channel.confirm",
    body: z.strictObject({ token: z.string().trim().toLowerCase() }),
    responses: { 200: z.object({ email: z.string() }) },
    async handle({ relay, audit, body: { token } }) {
      const tenantId = accountIdIn(token);
      const tenant = tenantId && (await findLiveTenant(relay.db, tenantId));
      const row = tenant && (await findBuiltInApp(relay.db, tenant.id, "alerts"));
      const app = row ? openApp(relay, row) : null;
      const channel = findByToken(relay, app, token);
      if (!tenant || !app || !channel) {
        const detail = "This link has been used, replaced or withdrawn, has expired, or is cut short.";
        throw new RelayError("not_found", detail, "If alerts do not reach you, ask for the address to be added again.");
      }

      await audit.begin(tenant.id);
      const destinations = [...app.destinations, asDestination(relay, tenant.plan, channel)];
      const others = unconfirmedIn(app).filter((other) => other !== channel);
      if (!(await trySave({ relay, tenant, audit }, { ...withUnconfirmed(app, others), destinations }, app)))
        throw changedMeanwhile();
      await welcome(relay, tenant.id, channel.id);
      return [200, { email: addressIn(channel.url) }];
    },
  }),

  route({
    method: "post",
    path: "/alert-channels/test",
    summary: "Send a test alert to every channel",
    access: "configure",
    wholeAccount: true,
    action: "alert_channel.test",
    responses: { 202: z.object({ queued: z.literal(true) }) },
    async handle(call) {
      const { relay, tenant } = call;
      if (!(await alertsApp(call))?.destinations.length) {
        throw new RelayError(
          "no_destination",
          "The account has no alert channel.",
          "Add one with POST /alert-channels. An email address counts once it is confirmed.",
        );
      }
      const detail = `An account may send ${TEST_ALERTS_PER_HOUR} test alerts an hour.`;
      await enforceRateLimit(relay, {
        key: `test alerts ${tenant.id}`,
        uses: TEST_ALERTS_PER_HOUR,
        windowMs: HOUR_MS,
        detail,
      });

      const details = { type: "test", url: `${relay.settings.publicUrl}/dashboard?account=${tenant.id}` };
      const alert = { id: newId(relay.nowMs()), summary: "This is a test alert.", details };
      if (!(await sendAlerts(relay, tenant.id, [alert]))) throw changedMeanwhile();
      return [202, { queued: true }];
    },
  }),

  route({
    method: "delete",
    path: "/alert-channels/{id}",
    summary: "Stop sending alerts to a channel",
    access: "configure",
    wholeAccount: true,
    action: "alert_channel.delete",
    responses: { 204: null },
    async handle(call) {
      await changeBuiltInApp(call, "alerts", (app) => {
        const destinations = app.destinations.filter(({ id }) => id !== call.params.id);
        if (destinations.length < app.destinations.length) return { ...app, destinations };
        const unconfirmed = unconfirmedIn(app).filter(({ id }) => id !== call.params.id);
        if (unconfirmed.length < unconfirmedIn(app).length) return withUnconfirmed(app, unconfirmed);
        throw new RelayError("not_found", "This account has no such alert channel.");
      });
      return [204, null];
    },
  }),
];
