import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { apps, destinations } from "../schema/accounts.ts";
import type { BuiltIn } from "../statuses.ts";
import { orm } from "./orm.ts";

export type AppRow = typeof apps.$inferSelect & {
  slugs: string[];
  destinations: (typeof destinations.$inferSelect)[];
};

/** One statement, so that an app's version and its destinations belong together. */
async function selectApps(db: Database, tenantId: string, which?: SQL): Promise<AppRow[]> {
  const rows = await orm(db)
    .select({
      app: apps,
      slugs: sql<string[]>`array(select slug from app_slugs where app_id = apps.id order by slug)`,
      destination: destinations,
    })
    .from(apps)
    .leftJoin(destinations, and(eq(destinations.appId, apps.id), isNull(destinations.deletedAt)))
    .where(and(eq(apps.tenantId, tenantId), isNull(apps.deletedAt), which))
    .orderBy(apps.id, destinations.position);

  const byId = new Map<string, AppRow>();
  for (const { app, slugs, destination } of rows) {
    const row = byId.get(app.id) ?? { ...app, slugs, destinations: [] };
    if (destination) row.destinations.push(destination);
    byId.set(app.id, row);
  }
  return [...byId.values()];
}

export const listApps = (db: Database, tenantId: string) => selectApps(db, tenantId, isNull(apps.builtIn));

export async function findBuiltInApp(db: Database, tenantId: string, builtIn: BuiltIn): Promise<AppRow | null> {
  return (await selectApps(db, tenantId, eq(apps.builtIn, builtIn)))[0] ?? null;
}

export async function findAppById(db: Database, tenantId: string, id: string): Promise<AppRow | null> {
  return (await selectApps(db, tenantId, eq(apps.id, id)))[0] ?? null;
}

export async function findAppOfDestination(db: Database, tenantId: string, id: string): Promise<AppRow | null> {
  return (await selectApps(db, tenantId, sql`apps.id = (select app_id from destinations where id = ${id})`))[0] ?? null;
}

/** By its current slug or an earlier one. */
export async function findAppBySlug(db: Database, tenantId: string, slug: string): Promise<AppRow | null> {
  const routed = sql`apps.id = (select app_id from app_slugs where tenant_id = ${tenantId} and slug = ${slug})`;
  return (await selectApps(db, tenantId, routed))[0] ?? null;
}
