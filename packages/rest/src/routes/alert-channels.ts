import {
  destinationUrl,
  faultOf,
  HOUR_MS,
  maskUrl,
  newId,
  RelayError,
  sendAlerts,
  tellNewChannel,
} from "@anyhook/core";
import { destinationHealth, findBuiltInApp } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { buildDestination, type Destination, showDestination } from "../apps/destination.ts";
import { healthView, showHealth } from "../apps/health.ts";
import { changeBuiltInApp, openApp } from "../apps/store.ts";
import { seesApp } from "../authorize.ts";
import { enforceRateLimit } from "../rate-limit.ts";
import { type Caller, route } from "../route.ts";

const MAX_ALERT_CHANNELS = 5;
const TEST_ALERTS_PER_HOUR = 30;

const channelView = z
  .object({ id: z.string(), url: z.string(), signing_secret_hint: z.string() })
  .meta({ id: "AlertChannel" });

function showChannel({ rights }: Caller, channel: Destination): z.input<typeof channelView> {
  const { id, url, signing_secret_hint } = showDestination(channel);
  return { id, url: rights.seesCredentials ? (url as string) : maskUrl(url as string, true), signing_secret_hint };
}

/** Channels are the destinations of a built-in app, so alerts are stored, signed and retried like any event. */
async function alertsApp(caller: Caller) {
  const { relay, tenant } = caller;
  const row = await findBuiltInApp(relay.db, tenant.id, "alerts");
  return row && seesApp(caller, row.id) ? openApp(relay, row) : null;
}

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
      return [200, { channels, app_slug: app?.slug ?? null }];
    },
  }),

  route({
    method: "post",
    path: "/alert-channels",
    summary: "Send alerts to a signed webhook or a Slack-compatible URL",
    access: "configure",
    wholeAccount: true,
    action: "alert_channel.create",
    body: z.strictObject({ url: destinationUrl }),
    responses: { 201: z.object({ channel: channelView, signing_secret: z.string() }) },
    async handle(call) {
      // One at a time, so that alerts arrive in the order they were made unless one has to be retried.
      const channel = buildDestination(call.relay, call.tenant.plan, { ...call.body, max_concurrency: 1 });
      await changeBuiltInApp(call, "alerts", (app) => {
        if (app.destinations.length < MAX_ALERT_CHANNELS)
          return { ...app, destinations: [...app.destinations, channel] };
        throw new RelayError(
          "plan_limit",
          `An account may have ${MAX_ALERT_CHANNELS} alert channels.`,
          "Delete one first.",
        );
      });
      // The secret is shown only in this answer, so a failure here must not take the answer with it.
      await tellNewChannel(call.relay, call.tenant.id, channel.id).catch((error) =>
        call.relay.log.error({ fault: faultOf(error) }, "a new alert channel was not told of the incidents going on"),
      );
      return [201, { channel: showChannel(call, channel), signing_secret: channel.config.secret }];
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
          "Add one with POST /alert-channels.",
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
      if (!(await sendAlerts(relay, tenant.id, [alert])))
        throw new RelayError("conflict", "The channels changed a moment ago.", "Try again.");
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
        throw new RelayError("not_found", "This account has no such alert channel.");
      });
      return [204, null];
    },
  }),
];
