// The fields that give a key, an invitation or a member their rights.
import { type AppLimit, KEY_SCOPES, listApps, MEMBER_ROLES } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import type { Caller } from "../route.ts";
import { name } from "./fields.ts";
import { invalid } from "./parse.ts";

const MAX_LIMITED_APPS = 100;

const oneOf = <const Names extends readonly string[]>(names: Names) =>
  z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(names) as z.ZodType<Names[number], string>)
    .meta({ enum: [...names] });

export const scope = oneOf(KEY_SCOPES);
export const role = oneOf(MEMBER_ROLES);
export const apps = z
  .array(name.toLowerCase())
  .min(1)
  .max(MAX_LIMITED_APPS)
  .nullable()
  .optional()
  .meta({ description: "The slugs of the only apps that may be reached. Null is every app." });
export const appsView = z.array(z.string()).nullable().meta({ description: "Null is every app." });

export async function limitFrom(
  { relay, tenant }: Caller,
  rung: z.output<typeof scope | typeof role>,
  slugs: z.output<typeof apps>,
): Promise<{ appIds: AppLimit; apps: string[] | null }> {
  if (!slugs) return { appIds: null, apps: null };
  if (rung === "write" || rung === "owner") {
    throw invalid("apps", `cannot limit "${rung}", which could lift the limit itself`, 'Choose "configure" or lower.');
  }
  const rows = await listApps(relay.db, tenant.id);
  const chosen = new Set(
    slugs.map((slug, index) => {
      const row = rows.find((one) => one.slugs.includes(slug));
      if (!row)
        throw invalid(`apps[${index}]`, `is ${slug}, and this account has no such app`, "GET /apps lists them.");
      return row;
    }),
  );
  return { appIds: [...chosen].map(({ id }) => id), apps: [...chosen].map(({ slug }) => slug).sort() };
}
