import { databaseErrorIn } from "@anyhook/db";

export const LOG_LEVELS = ["debug", "info", "warn", "error"] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** Fields are ids, counts and codes. Nothing that a sender, destination or owner wrote belongs in them. */
export type Log = Record<LogLevel, (fields: object, message: string) => void>;

/** What may be logged of an error. Messages are left out because parsers and drizzle quote their input. */
export function faultOf(error: unknown): object {
  const database = databaseErrorIn(error);
  if (database) return { name: database.name, code: database.code, cause: database.message };
  if (!(error instanceof Error)) return { name: typeof error };
  const frames = error.stack?.slice(String(error).length).trim().split(/\n\s*/);
  return { name: error.name, code: (error as { code?: unknown }).code, frames };
}
