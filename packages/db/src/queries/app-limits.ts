import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { uuids } from "./selection.ts";

/** The apps that a key or a member is limited to. Null is every app. */
export type AppLimit = string[] | null;

export const withinLimit = (appId: SQLWrapper, limit: AppLimit) =>
  limit ? sql`${appId} = any(${uuids(limit)})` : undefined;

/** Today's slugs of a stored limit, without the apps that have been deleted. */
export const slugsOfLimit = (appIds: SQL) => sql<string[] | null>`case when ${appIds} is not null then array(
  select slug from apps where apps.id = any(${appIds}) and deleted_at is null order by slug) end`;
