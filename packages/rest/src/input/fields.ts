import { isId, parseDuration } from "@anyhook/core";
import { EVENT_STATUSES } from "@anyhook/db";
import { z } from "@hono/zod-openapi";

const MAX_NAME_CHARS = 200;
const MAX_EVENT_TYPE_CHARS = 200;

const printable = (maxChars: number) =>
  z
    .string()
    .trim()
    .min(1)
    .max(maxChars)
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), "must be printable text, with no control characters");

export const name = printable(MAX_NAME_CHARS);
export const eventType = printable(MAX_EVENT_TYPE_CHARS);

export const id = z.string().trim().toLowerCase().refine(isId, "is not an id that this relay gave out");

/** A whole number, which a query string can only spell as text. */
export const count = (max: number) =>
  z.preprocess(
    (value) => (typeof value === "string" && /^\s*-?\d+\s*$/.test(value) ? Number(value) : value),
    z.int().min(1).max(max),
  );

/** True or false, which a query string can only spell as text. */
export const flag = z.preprocess(
  (value) => (typeof value === "string" && /^(true|false)$/i.test(value) ? /^true$/i.test(value) : value),
  z.boolean(),
);

/** A list, or text with commas. `noun` is what one is called, such as "a status". */
export const oneOrMoreOf = <Name extends string>(allowed: readonly Name[], noun: string) =>
  z
    .union([z.string(), z.array(z.string()).min(1)], `must be ${noun} or a list of them`)
    .transform((given, context) => {
      const names = [given].flat().flatMap((text) => text.split(",").map((part) => part.trim().toLowerCase()));
      if (names.every((one) => allowed.includes(one as Name))) return [...new Set(names as Name[])];
      context.addIssue({ code: "custom", message: `must be one or more of ${allowed.join(", ")}` });
      return z.NEVER;
    })
    .meta({ description: `One or more, separated by commas: ${allowed.join(", ")}.` });

export const statuses = oneOrMoreOf(EVENT_STATUSES, "a status");

/** How long something may last before an alert. It reads back as it was written. */
export const patience = z
  .string()
  .trim()
  .refine((text) => (parseDuration(text) ?? 0) >= 1000, "must be a duration such as 30s, 10m or 1d, of at least 1s");
