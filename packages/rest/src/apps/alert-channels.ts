import { destinationUrl, faultOf, maskUrl, queueMail, type Relay, RelayError, tellNewChannel } from "@anyhook/core";
import { findBuiltInApp } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { seesApp } from "../authorize.ts";
import { limitAccountMail, requireMail } from "../mail.ts";
import type { Caller } from "../route.ts";
import type { App } from "./app.ts";
import { buildDestination, type Destination } from "./destination.ts";
import { asDestination, newMailChannel, unconfirmedIn, withUnconfirmed } from "./mail-channels.ts";
import { changeBuiltInApp, openApp } from "./store.ts";

export const MAX_ALERT_CHANNELS = 5;

export const channelInput = z.strictObject({ url: destinationUrl });

/** Channels are the destinations of a built-in app, so alerts are stored, signed and retried like any event. */
export async function alertsApp(caller: Caller) {
  const { relay, tenant } = caller;
  const row = await findBuiltInApp(relay.db, tenant.id, "alerts");
  return row && seesApp(caller, row.id) ? openApp(relay, row) : null;
}

/** `coming` is how many more are about to be added. */
export function withinLimit(app: App, coming = 0): App {
  if (app.destinations.length + unconfirmedIn(app).length + coming <= MAX_ALERT_CHANNELS) return app;
  throw new RelayError("plan_limit", `An account may have ${MAX_ALERT_CHANNELS} alert channels.`, "Delete one first.");
}

/** The answer may hold a secret that is shown only once, so a failure here must not take the answer with it. */
export function welcome(relay: Relay, tenantId: string, channelId: string): Promise<void> {
  return tellNewChannel(relay, tenantId, channelId).catch((error) =>
    relay.log.error({ fault: faultOf(error) }, "a new alert channel was not told of the incidents going on"),
  );
}

/** It takes one alert at a time, so that they arrive in the order they were made unless one has to be retried. */
export const buildWebhook = ({ relay, tenant }: Caller, url: string, existing?: Destination, at = "") =>
  buildDestination(relay, tenant.plan, { url, max_concurrency: 1 }, existing, at);

export async function addWebhook(caller: Caller, url: string): Promise<Destination> {
  const channel = buildWebhook(caller, url);
  await changeBuiltInApp(caller, "alerts", (app) =>
    withinLimit({ ...app, destinations: [...app.destinations, channel] }),
  );
  await welcome(caller.relay, caller.tenant.id, channel.id);
  return channel;
}

/** An address that has not confirmed yet gets a new link in place of its old one. */
export async function addAddress(caller: Caller, to: string): Promise<Destination> {
  const { relay, tenant, audit } = caller;
  requireMail(relay, "Use a Slack-compatible URL or a webhook.");
  await limitAccountMail(relay, tenant.id, to, "confirmations");
  const { channel, mail } = newMailChannel(relay, tenant.id, to);
  await changeBuiltInApp(caller, "alerts", (app) => {
    if (app.destinations.some(({ config }) => config.url === channel.url))
      throw new RelayError("conflict", "This address gets the account's alerts already.");
    return withinLimit(withUnconfirmed(app, [...unconfirmedIn(app).filter(({ url }) => url !== channel.url), channel]));
  });
  const url = { from: null, to: maskUrl(channel.url, true) };
  if (audit.isAboutDestination) audit.made({ id: channel.id }, { url });
  else audit.made({}, { [`destinations.${channel.id}.url`]: url });
  await queueMail(relay, mail, channel.expiresAtMs);
  return asDestination(relay, tenant.plan, channel);
}
