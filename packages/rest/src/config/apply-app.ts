import { PLANS } from "@anyhook/core";
import { readUsage } from "@anyhook/db";
import { type App, newApp } from "../apps/app.ts";
import { applyChange, checkApp, findOwnApp, requireAppById, tooManyApps } from "../apps/store.ts";
import { requireWholeAccount } from "../authorize.ts";
import type { Caller } from "../route.ts";
import { appChanged, type Change } from "./changes.ts";
import { definedApp } from "./defined-app.ts";
import type { AppDefinition } from "./definition.ts";

export interface Manner {
  dry_run?: boolean;
  keep_unlisted?: boolean;
}

/** Makes the app what its definition says, in one commit. */
export async function applyApp(caller: Caller, slug: string, definition: AppDefinition, manner: Manner) {
  const { relay, tenant, audit } = caller;
  let changes: Change[] = [];

  async function read(): Promise<App> {
    const stored = await findOwnApp(caller, slug);
    if (stored) return stored;
    requireWholeAccount(caller, "Making an app");
    return { ...newApp(relay, tenant, { name: slug }), slug, isSlugFixed: true };
  }
  async function plan(before: App): Promise<App> {
    const after = definedApp(caller, before, definition, manner.keep_unlisted ?? false);
    changes = await appChanged(caller, before, after);
    return after;
  }

  if (manner.dry_run) {
    const before = await read();
    const after = await plan(before);
    await checkApp(caller, after, before);
    if (before.version === 0 && (await readUsage(relay.db, tenant.id)).apps >= PLANS[tenant.plan].apps)
      throw tooManyApps(tenant.plan);
    return { app: after, changes, isMade: false, addedIds: [] as string[] };
  }

  const { before, after } = await applyChange(caller, read, async (app) => {
    const planned = await plan(app);
    if (changes.length > 0) await audit.begin(tenant.id);
    return planned;
  });
  const addedIds = after.destinations
    .map(({ id }) => id)
    .filter((id) => !before.destinations.some((old) => old.id === id));
  const app = changes.length > 0 ? await requireAppById(caller, after.id) : after;
  return { app, changes, isMade: before.version === 0, addedIds };
}
