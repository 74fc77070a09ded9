// Registers an app's inbound URL at a provider. Neither side has transactions, so each change notes how to undo it.
import {
  type Connector,
  faultOf,
  newWebhookSecret,
  type ProviderApi,
  ProviderError,
  type Registration,
  RelayError,
  type WantedWebhook,
  type Webhook,
  Webhooks,
} from "@anyhook/core";
import { findConnection, forgetConnection } from "@anyhook/db";
import { type App, newApp, withChanges } from "../apps/app.ts";
import { changeApp, removeApp, requireAppById, trySave } from "../apps/store.ts";
import { inboundUrl } from "../apps/view.ts";
import type { Caller } from "../route.ts";
import { keepKey, keyIn, tryLog } from "./kept-key.ts";

export interface Order {
  api: ProviderApi<Connector>;
  target: string | null;
  isHosted: boolean;
  /** Unless given, all of them, or those that the webhook has. */
  events: string[] | undefined;
  /** Unless given, one is made. */
  app: App | undefined;
  /** The target's webhooks before any change. */
  existing: Webhook[];
  /** Whether a secret that the app already has may be told to this server. */
  mayShareSecret: boolean;
  /** The key to keep, where the app is to reconcile. */
  keptKey: string | undefined;
}

type Undo = (() => Promise<unknown>)[];

function withSecrets({ relay, tenant }: Caller, app: App, source: string, secrets: string[]): App {
  const options = app.source === source ? undefined : null;
  return withChanges(relay, tenant.plan, app, { source, provider_secrets: secrets, provider_options: options });
}

function refuseOtherSource(app: App, { api: { connector } }: Order): void {
  if (app.source === connector.name || app.config.providerSecrets.length === 0) return;
  throw new RelayError(
    "conflict",
    `This app checks the signatures of ${app.source}, whose events would then be rejected.`,
    `Connect ${connector.title} to another app, or remove this one's provider secrets first.`,
  );
}

/** Has the app check the provider's signatures, with this secret among its own. */
async function addSecret(caller: Caller, order: Order, slug: string, secret: string, undo: Undo): Promise<void> {
  const { before } = await changeApp(caller, slug, (app) => {
    refuseOtherSource(app, order);
    return withSecrets(caller, app, order.api.connector.name, [...new Set([...app.config.providerSecrets, secret])]);
  });
  if (before.config.providerSecrets.includes(secret)) return;
  undo.push(() =>
    changeApp(caller, slug, (app) => {
      // Another call may have connected with this secret since.
      if (app.config.registration?.secret === secret && app.config.registration.id !== before.config.registration?.id)
        return app;
      const providerSecrets = app.config.providerSecrets.filter((one) => one !== secret);
      if (providerSecrets.length > 0) return { ...app, config: { ...app.config, providerSecrets } };
      const { providerOptions } = before.config;
      return { ...app, source: before.source, config: { ...app.config, providerSecrets, providerOptions } };
    }),
  );
}

async function makeApp(caller: Caller, { api: { connector }, target }: Order, undo: Undo): Promise<App> {
  const draft = newApp(caller.relay, caller.tenant, {
    name: target?.split("/").at(-1) ?? connector.title,
    source: connector.name,
  });
  await trySave(caller, draft);
  undo.push(() => removeApp(caller, draft));
  return requireAppById(caller, draft.id);
}

/** A webhook may have been made although its answer never came. It is then the one new webhook with our URL. */
async function removeUnanswered(caller: Caller, order: Order, app: App, url: string): Promise<void> {
  const webhooks = new Webhooks(order.api, order.target);
  const listed = await webhooks.list();
  const known = [...order.existing.map(({ id }) => id), (await requireAppById(caller, app.id)).config.registration?.id];
  const [made, another] = listed.filter((one) => one.url === url && !known.includes(one.id));
  if (made && !another) await webhooks.remove(made.id);
}

async function createWebhook(caller: Caller, order: Order, app: App, wanted: WantedWebhook, undo: Undo) {
  const webhooks = new Webhooks(order.api, order.target);
  const rule = order.api.connector.secret;
  // An app that checks signatures would refuse what comes before the new secret is stored.
  const mustWait = rule.madeBy === "provider" && app.config.providerSecrets.length > 0;
  const made = await webhooks.create(mustWait ? { ...wanted, events: [rule.rareEvent] } : wanted).catch((error) => {
    if (error instanceof ProviderError && error.reason === "unavailable")
      undo.push(() => removeUnanswered(caller, order, app, wanted.url));
    const twin = order.existing.find(({ url }) => url === wanted.url);
    if (!(twin && error instanceof ProviderError && error.reason === "refused")) throw error;
    const fix = `Webhook ${twin.id} there has this inbound URL, and is not this app's to change. Delete it, and connect again.`;
    throw new RelayError("provider_refused", error.message, fix);
  });
  undo.push(() => webhooks.remove(made.id));

  const secret = wanted.secret ?? made.secret;
  if (!secret) throw order.api.unexpected();
  if (!wanted.secret) await addSecret(caller, order, app.slug, secret, undo);
  if (mustWait) await webhooks.update(made, wanted);
  return { id: made.id, secret };
}

/** A handler that checks the provider's signature knows the app's secret, so that is used where it may be. */
function secretToGive({ config }: App, { mayShareSecret }: Order): string {
  // GitLab would send a signing key as a plain token.
  const own = config.providerSecrets.find((secret) => !secret.startsWith("whsec_"));
  return (mayShareSecret && own) || newWebhookSecret();
}

/** Receipts begin before the webhook does, so that no event arrives without one. */
async function startReceipts(caller: Caller, { id, slug }: App, undo: Undo): Promise<void> {
  const set = (reconciles: true | undefined) =>
    changeApp(caller, slug, (app) => ({ ...app, config: { ...app.config, reconciles } }));
  await set(true);
  // Another call may have connected since, as after a double click.
  undo.push(async () => (await findConnection(caller.relay.db, id)) ?? set(undefined));
}

async function change(caller: Caller, order: Order, undo: Undo) {
  const { api, target, isHosted, keptKey: key } = order;
  const { connector, apiUrl } = api;
  const webhooks = new Webhooks(api, target);
  if (order.app) refuseOtherSource(order.app, order);
  const earlier = order.app?.config.registration;
  // Only the id that the relay stored marks a webhook as its own. Someone else may have made one with the same URL.
  const isSameServer = earlier?.provider === connector.name && earlier.apiUrl === apiUrl;
  const current = isSameServer
    ? (order.existing.find(({ id }) => id === earlier.id) ?? (await webhooks.read(earlier.id)))
    : null;
  const events = order.events ?? current?.events ?? (await connector.everyEvent(api));

  const app = order.app ?? (await makeApp(caller, order, undo));
  if (key && current) await tryLog(caller, api, webhooks, current.id);
  if (key && !app.config.reconciles) await startReceipts(caller, app, undo);
  const url = inboundUrl(caller.relay, caller.tenant.slug, app.slug);
  const keptSecret = current && app.config.providerSecrets.find((secret) => secret === earlier?.secret);
  const ownSecret = connector.secret.madeBy === "relay" ? (keptSecret ?? secretToGive(app, order)) : undefined;
  if (ownSecret) await addSecret(caller, order, app.slug, ownSecret, undo);

  const sinceMs = caller.relay.nowMs();
  const wanted = { url, events, secret: ownSecret };
  // Keeping the webhook keeps its log, and the retries that the provider still owes it.
  const secret = keptSecret ?? (connector.secret.madeBy === "relay" && connector.secret.canChange && ownSecret);
  if (current && secret) await webhooks.update(current, wanted);
  const webhook =
    current && secret ? { id: current.id, secret } : await createWebhook(caller, order, app, wanted, undo);

  if (key && !current) await tryLog(caller, api, webhooks, webhook.id);

  const kept = await findConnection(caller.relay.db, app.id);
  // A new webhook has a new log, unless the log is the account's and the key shows that it is the same account.
  const isSameLog = current || (isSameServer && connector.log?.isOfAccount && kept && keyIn(caller, kept) === key);
  const carriesOn = Boolean(isSameLog && app.config.reconciles && app.source === connector.name);
  if (key) await keepKey(caller, app.id, { key, events, sinceMs, continued: carriesOn ? kept : null });
  else await forgetConnection(caller.relay.db, app.id);
  if (key && !carriesOn) undo.push(() => forgetConnection(caller.relay.db, app.id));
  const registration: Registration = { provider: connector.name, apiUrl, isHosted, target, ...webhook };
  const { before, after } = await changeApp(caller, app.slug, (latest) => ({
    ...latest,
    config: { ...latest.config, registration, reconciles: key ? true : undefined },
  }));
  const others = order.existing.filter((one) => one.url === url && ![webhook.id, earlier?.id].includes(one.id));
  const uncheckedSince = key && !carriesOn ? kept?.settledUpTo : undefined;
  return { before, after, registration, others, uncheckedSince };
}

/** Leaves the app with one webhook at the provider and its secret, or else leaves both as they were. */
export async function register(caller: Caller, order: Order) {
  const undo: Undo = [];
  try {
    return await change(caller, order, undo);
  } catch (error) {
    let isUndone = true;
    for (const step of undo.reverse()) {
      await step().catch((fault) => {
        caller.relay.log.warn({ fault: faultOf(fault) }, "a failed connection was not undone");
        isUndone = false;
      });
    }
    if (undo.length > 0) caller.audit.made({}, { outcome: { from: null, to: isUndone ? "undone" : "partly undone" } });
    if (!isUndone && error instanceof Error)
      error.message += ` A webhook may be left at ${order.api.connector.title}: if so, delete it there.`;
    throw error;
  }
}

/** Deletes the webhook that a new one has replaced. Returns false if it may still be there. */
export async function retire(
  caller: Caller,
  api: ProviderApi<Connector>,
  slug: string,
  old: Registration,
): Promise<boolean> {
  if (old.provider !== api.connector.name || old.apiUrl !== api.apiUrl) return false;
  const isRemoved = await new Webhooks(api, old.target)
    .remove(old.id)
    .catch((error) => (error instanceof ProviderError ? false : Promise.reject(error)));
  // A secret that the relay gave may be the owner's own, and in use elsewhere.
  if (isRemoved && api.connector.secret.madeBy === "provider") {
    await changeApp(caller, slug, ({ config, ...app }) => {
      const isNeeded = (secret: string) => secret !== old.secret || secret === config.registration?.secret;
      return { ...app, config: { ...config, providerSecrets: config.providerSecrets.filter(isNeeded) } };
    });
  }
  return isRemoved;
}
