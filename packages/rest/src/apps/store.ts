import {
  appRecord,
  destinationRecord,
  hasRules,
  isSlug,
  jobWork,
  needsOf,
  newId,
  offerRecord,
  PLANS,
  parseDuration,
  type Relay,
  RelayError,
  type Route,
  refreshSnapshot,
  stepJob,
  wakeDestinations,
} from "@anyhook/core";
import {
  type AppRow,
  type AppWrite,
  type BuiltIn,
  deleteApp,
  findAppById,
  findAppBySlug,
  findAppOfDestination,
  findBuiltInApp,
  listApps,
  type PlanName,
  saveApp,
} from "@anyhook/db";
import { auditAppChange } from "../audit/app-changes.ts";
import { seesApp } from "../authorize.ts";
import { unauthorized } from "../identify.ts";
import type { Caller } from "../route.ts";
import { type App, newApp } from "./app.ts";
import { checkNamesDiffer, type Destination } from "./destination.ts";
import { checkScripts, isSameScript } from "./transform.ts";

/** A save is tried again when another change to the app got in first. */
const MAX_SAVE_TRIES = 50;

export function openApp({ keyring }: Relay, row: AppRow): App {
  const { id, tenantId, version, slug, name, source, dedupe, retentionDays, builtIn, createdAt } = row;
  const config = appRecord.open(keyring, tenantId, id, row.sealedConfig);
  const offer = row.sealedOffer && offerRecord.open(keyring, tenantId, id, row.sealedOffer);
  return {
    ...{ id, tenantId, version, slug, name, source, dedupe, retentionDays, builtIn, createdAt, config },
    isIndexing: row.indexingJobId !== null,
    countedUntilMs: row.countedUntil?.getTime() ?? 0,
    previousSlugs: row.slugs.filter((routed) => routed !== slug),
    offer: offer && !config.providerSecrets.includes(offer.secret) ? offer : null,
    destinations: row.destinations.map((destination) => ({
      id: destination.id,
      kind: destination.kind,
      timeoutS: destination.timeoutS,
      enabled: destination.enabled,
      maxConcurrency: destination.maxConcurrency,
      ratePerS: destination.ratePerS,
      config: destinationRecord.open(keyring, tenantId, destination.id, destination.sealedConfig),
    })),
  };
}

export const searchKeysOf = ({ config }: App) => JSON.stringify(config.searchKeys?.toSorted());

function alertAfterMsOf({ config: { alertAfter } }: Destination): number | null {
  if (alertAfter === undefined) return null;
  return alertAfter === null ? 0 : parseDuration(alertAfter);
}

export function sealApp({ keyring, nowMs }: Relay, app: App, before?: App): AppWrite {
  return {
    ...app,
    expectEveryMs: parseDuration(app.config.expectEvery ?? ""),
    newIndexingJobId: before && searchKeysOf(before) !== searchKeysOf(app) ? newId(nowMs()) : undefined,
    sealedConfig: appRecord.seal(keyring, app.tenantId, app.id, app.config),
    destinations: app.destinations.map((destination) => ({
      ...destination,
      alertAfterMs: alertAfterMsOf(destination),
      hasRules: hasRules(destination.config),
      needs: needsOf(destination.config),
      delayMs: parseDuration(destination.config.delay ?? ""),
      scriptChanged: Boolean(
        before?.destinations.some(
          ({ id, config }) => id === destination.id && !isSameScript(config.transform, destination.config.transform),
        ),
      ),
      sealedConfig: destinationRecord.seal(keyring, app.tenantId, destination.id, destination.config),
      changed: !before?.destinations.includes(destination),
    })),
  };
}

export function routeOf(app: App): Route {
  return {
    ...app,
    appId: app.id,
    destinations: app.destinations.map(({ id, kind, config }) => ({ id, kind, rules: config })),
  };
}

export async function visibleApps(caller: Caller): Promise<App[]> {
  const rows = await listApps(caller.relay.db, caller.tenant.id);
  return rows.filter(({ id }) => seesApp(caller, id)).map((row) => openApp(caller.relay, row));
}

function found(caller: Caller, row: AppRow | null): App {
  if (!row || !seesApp(caller, row.id))
    throw new RelayError("not_found", "This account has no such app.", "GET /apps lists them.");
  return openApp(caller.relay, row);
}

export async function requireApp(caller: Caller, given: string): Promise<App> {
  const { relay, tenant } = caller;
  const slug = given.trim().toLowerCase();
  return found(caller, isSlug(slug) ? await findAppBySlug(relay.db, tenant.id, slug) : null);
}

/** Null only where the slug is free. */
export async function findOwnApp(caller: Caller, slug: string): Promise<App | null> {
  const row = await findAppBySlug(caller.relay.db, caller.tenant.id, slug);
  return row && own(found(caller, row));
}

export async function requireAppById(caller: Caller, id: string): Promise<App> {
  return found(caller, await findAppById(caller.relay.db, caller.tenant.id, id));
}

export async function requireAppOfDestination(caller: Caller, id: string): Promise<App> {
  const { relay, tenant } = caller;
  const row = await findAppOfDestination(relay.db, tenant.id, id);
  if (!row || !seesApp(caller, row.id)) throw new RelayError("not_found", "This account has no such destination.");
  return openApp(relay, row);
}

export function requireDestination(app: App, id: string): Destination {
  const destination = app.destinations.find((candidate) => candidate.id === id);
  if (!destination) throw new RelayError("not_found", "This app has no such destination.");
  return destination;
}

export const tooManyApps = (plan: PlanName) =>
  new RelayError("plan_limit", `The ${plan} plan allows ${PLANS[plan].apps} apps.`, "Delete one first.");

/** Refuses an app whose destinations cannot be saved together. */
export async function checkApp({ relay, tenant }: Pick<Caller, "relay" | "tenant">, app: App, before?: App) {
  checkNamesDiffer(app.destinations);
  const plan = PLANS[tenant.plan];
  // An app left over the limit by a change of plan can still be edited and shrunk.
  if (!app.builtIn && app.destinations.length > Math.max(plan.destinationsPerApp, before?.destinations.length ?? 0)) {
    throw new RelayError(
      "plan_limit",
      `The ${tenant.plan} plan allows ${plan.destinationsPerApp} destinations per app.`,
    );
  }
  await checkScripts(relay, tenant.id, app.destinations, before?.destinations);
}

/** False where someone else changed the app since it was read. */
export async function trySave(
  { relay, tenant, audit }: Pick<Caller, "relay" | "tenant" | "audit">,
  app: App,
  before?: App,
): Promise<boolean> {
  await checkApp({ relay, tenant }, app, before);
  const write = sealApp(relay, app, before);
  const outcome = await saveApp(relay.db, write, PLANS[tenant.plan].apps);
  if (outcome === "too_many_apps") throw tooManyApps(tenant.plan);
  if (outcome === "slug_taken") throw new RelayError("slug_taken", "Another app has this slug, or had it before.");
  if (outcome === "account_gone") throw unauthorized("The account has expired.");
  if (outcome !== "saved") return false;
  auditAppChange(audit, before, app);
  await refreshSnapshot(relay, tenant.slug);
  if (write.newIndexingJobId) await relay.wake([jobWork(write.newIndexingJobId)]);
  return true;
}

async function followUp(relay: Relay, before: App, after: App): Promise<void> {
  const removed = before.destinations.filter(({ id }) => !after.destinations.some((kept) => kept.id === id));
  // The first step of each one's job is taken here, so that an ordinary backlog has failed by the time we answer.
  for (const { id } of removed) if ((await stepJob(relay, id)) === "more") await relay.wake([jobWork(id)]);

  // A change may have ended a pause, raised a cap or closed a breaker.
  const changed = before.destinations.filter(
    (old) => old.kind !== "pull" && !removed.includes(old) && !after.destinations.includes(old),
  );
  if (changed.length > 0)
    await wakeDestinations(
      relay,
      changed.map(({ id }) => id),
    );
}

/**
 * Applies a change to the app as it is now, again if another change got in between. `read` may give an app that is not
 * stored yet. If `change` returns the app that it was given, nothing is written.
 */
export async function applyChange(caller: Caller, read: () => Promise<App>, change: (app: App) => App | Promise<App>) {
  for (let tries = 0; tries < MAX_SAVE_TRIES; tries++) {
    const before = await read();
    const after = await change(before);
    if (after === before && before.version > 0) return { before, after };
    if (await trySave(caller, after, before.isSlugFixed ? undefined : before)) {
      await followUp(caller.relay, before, after);
      return { before, after };
    }
  }
  throw new RelayError("conflict", "Too many other changes to this app are under way.", "Try again.");
}

export function changeApp(caller: Caller, slug: string, change: (app: App) => App) {
  return applyChange(caller, () => requireOwnApp(caller, slug), change);
}

export async function removeApp({ relay, tenant, audit }: Caller, app: App): Promise<void> {
  await deleteApp(relay.db, app.id);
  auditAppChange(audit, app, undefined);
  await refreshSnapshot(relay, tenant.slug);
  await relay.wake([jobWork(app.id)]);
}

/** For what only an app that the owner made allows. */
export async function requireOwnApp(caller: Caller, slug: string): Promise<App> {
  return own(await requireApp(caller, slug));
}

function own(app: App): App {
  if (app.builtIn)
    throw new RelayError("conflict", "This app is built into the relay, and only its events can be used.");
  return app;
}

const BUILT_IN_APPS = { drill: { name: "Outage drill", retention_days: 1 }, alerts: { name: "Relay alerts" } };

/** One of the account's built-in apps, which is not stored until its first change. */
export async function builtInApp({ relay, tenant }: Caller, builtIn: BuiltIn): Promise<App> {
  const row = await findBuiltInApp(relay.db, tenant.id, builtIn);
  return row ? openApp(relay, row) : { ...newApp(relay, tenant, BUILT_IN_APPS[builtIn]), builtIn };
}

/** Returns it as stored. */
export async function changeBuiltInApp(caller: Caller, builtIn: BuiltIn, change: (app: App) => App): Promise<App> {
  const read = () => builtInApp(caller, builtIn);
  return requireAppById(caller, (await applyChange(caller, read, change)).after.id);
}
