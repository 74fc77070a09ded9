import {
  appRecord,
  destinationRecord,
  MAX_SAVE_TRIES,
  offerRecord,
  PLANS,
  PRUNE_BATCH_ROWS,
  type Relay,
  RelayError,
  type Route,
} from "@anyhook/core";
import { type AppRow, type AppWrite, findAppById, findAppBySlug, retireDestination, saveApp } from "@anyhook/db";
import { unauthorized } from "../authenticate.ts";
import type { Caller } from "../route.ts";
import type { App } from "./app.ts";
import type { Destination } from "./destination.ts";
import { isSlug } from "./slug.ts";

export function openApp({ keyring }: Relay, row: AppRow): App {
  const { id, tenantId, version, slug, name, source, dedupe, retentionDays, practice, createdAt } = row;
  const config = appRecord.open(keyring, tenantId, id, row.sealedConfig);
  const offer = row.sealedOffer && offerRecord.open(keyring, tenantId, id, row.sealedOffer);
  return {
    ...{ id, tenantId, version, slug, name, source, dedupe, retentionDays, practice, createdAt, config },
    previousSlugs: row.slugs.filter((routed) => routed !== slug),
    offer: offer && !config.providerSecrets.includes(offer.secret) ? offer : null,
    destinations: row.destinations.map((destination) => ({
      id: destination.id,
      timeoutS: destination.timeoutS,
      config: destinationRecord.open(keyring, tenantId, destination.id, destination.sealedConfig),
    })),
  };
}

export function sealApp({ keyring }: Relay, app: App): AppWrite {
  return {
    ...app,
    sealedConfig: appRecord.seal(keyring, app.tenantId, app.id, app.config),
    destinations: app.destinations.map(({ id, timeoutS, config }) => ({
      id,
      timeoutS,
      sealedConfig: destinationRecord.seal(keyring, app.tenantId, id, config),
    })),
  };
}

export function routeOf(app: App): Route {
  return { ...app, appId: app.id, destinationIds: app.destinations.map(({ id }) => id) };
}

function found(relay: Relay, row: AppRow | null): App {
  if (!row) throw new RelayError("not_found", "This account has no such app.", "GET /apps lists them.");
  return openApp(relay, row);
}

export async function requireApp({ relay, tenant }: Caller, given: string): Promise<App> {
  const slug = given.trim().toLowerCase();
  return found(relay, isSlug(slug) ? await findAppBySlug(relay.db, tenant.id, slug) : null);
}

export async function requireAppById({ relay, tenant }: Caller, id: string): Promise<App> {
  return found(relay, await findAppById(relay.db, tenant.id, id));
}

export function requireDestination(app: App, id: string): Destination {
  const destination = app.destinations.find((candidate) => candidate.id === id);
  if (!destination) throw new RelayError("not_found", "This app has no such destination.");
  return destination;
}

/** False where someone else changed the app since it was read. */
export async function trySave({ relay, tenant }: Caller, app: App, destinationsBefore = 0): Promise<boolean> {
  const plan = PLANS[tenant.plan];
  // An app left over the limit by a change of plan can still be edited and shrunk.
  if (app.destinations.length > Math.max(plan.destinationsPerApp, destinationsBefore)) {
    throw new RelayError(
      "plan_limit",
      `The ${tenant.plan} plan allows ${plan.destinationsPerApp} destinations per app.`,
    );
  }
  const outcome = await saveApp(relay.db, sealApp(relay, app), plan.apps);
  if (outcome === "too_many_apps") {
    throw new RelayError("plan_limit", `The ${tenant.plan} plan allows ${plan.apps} apps.`, "Delete one first.");
  }
  if (outcome === "slug_taken") throw new RelayError("slug_taken", "Another app has this slug, or had it before.");
  if (outcome === "account_gone") throw unauthorized("The account has expired.");
  return outcome === "saved";
}

async function retireRemoved(relay: Relay, before: App, after: App): Promise<void> {
  const removed = before.destinations.filter(({ id }) => !after.destinations.some((kept) => kept.id === id));
  // An ordinary backlog has failed by the time we answer; a large one follows in steps.
  for (const { id } of removed) await retireDestination(relay.db, id, PRUNE_BATCH_ROWS);
  if (removed.length > 0) await relay.wake([{ kind: "prune" }]);
}

/** Applies a change to the app as it is now, again if another change got in between. */
export async function changeApp(caller: Caller, slug: string, change: (app: App) => App) {
  for (let tries = 0; tries < MAX_SAVE_TRIES; tries++) {
    const before = await requireApp(caller, slug);
    if (before.practice) throw new RelayError("conflict", "The outage drill's app is built in, and cannot be changed.");
    const after = change(before);
    if (await trySave(caller, after, before.destinations.length)) {
      await retireRemoved(caller.relay, before, after);
      return { before, after };
    }
  }
  throw new RelayError("conflict", "Too many other changes to this app are under way.", "Try again.");
}
