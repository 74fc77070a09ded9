// An alert channel at an email address waits in its app's settings until someone at that address confirms it.
import { Buffer } from "node:buffer";
import {
  HOUR_MS,
  hashToken,
  isId,
  MAILTO,
  newClaimToken,
  newId,
  newSigningSecret,
  type Relay,
  type UnconfirmedChannel,
} from "@anyhook/core";
import type { PlanName } from "@anyhook/db";
import { invalid } from "../input/parse.ts";
import { email } from "../sign-in/fields.ts";
import type { App } from "./app.ts";
import { buildDestination, type Destination } from "./destination.ts";

const CONFIRMATION_LIFETIME_MS = 7 * 24 * HOUR_MS;

const hashOf = (token: string) => Buffer.from(hashToken(token)).toString("hex");

export const isMailto = (url: string) => url.toLowerCase().startsWith(MAILTO);

export function addressIn(url: string, field = "url"): string {
  const address = email.safeParse(url.slice(MAILTO.length).replace(/%40/, "@").replace(/%2b/gi, "+")).data;
  if (!address) throw invalid(field, "must be mailto: and one address, such as mailto:ada@example.com");
  return address;
}

export const unconfirmedIn = (app: App | null) => app?.config.unconfirmedChannels ?? [];

export const withUnconfirmed = (app: App, unconfirmedChannels: UnconfirmedChannel[]): App => ({
  ...app,
  config: { ...app.config, unconfirmedChannels },
});

/** The channel to store, and the message that asks for its confirmation. */
export function newMailChannel({ settings, nowMs }: Relay, tenantId: string, to: string) {
  const token = `${tenantId}_${newClaimToken()}`;
  const channel: UnconfirmedChannel = {
    id: newId(nowMs()),
    url: MAILTO + to,
    secret: newSigningSecret(),
    tokenHash: hashOf(token),
    expiresAtMs: nowMs() + CONFIRMATION_LIFETIME_MS,
  };
  const text = `Someone has asked ${settings.publicUrl} to send an account's alerts to this address. To get them, open this link within 7 days:

${settings.publicUrl}/confirm-alerts/${token}

If you do not want them, ignore this message.
`;
  return { channel, mail: { to, subject: "Confirm your address for anyhook-relay alerts", text } };
}

export const accountIdIn = (token: string) => token.split("_", 1).find(isId);

export function findByToken({ nowMs }: Relay, app: App | null, token: string): UnconfirmedChannel | undefined {
  return unconfirmedIn(app).find(({ tokenHash, expiresAtMs }) => tokenHash === hashOf(token) && expiresAtMs > nowMs());
}

export function asDestination(relay: Relay, plan: PlanName, { id, url, secret }: UnconfirmedChannel): Destination {
  const built = buildDestination(relay, plan, { kind: "mail", max_concurrency: 1 });
  return { ...built, id, config: { ...built.config, url, secret } };
}
