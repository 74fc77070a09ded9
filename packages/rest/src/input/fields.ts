import { isId } from "@anyhook/core";
import { EVENT_STATUSES, type EventStatus } from "@anyhook/db";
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

export const statuses = z
  .union([z.string(), z.array(z.string()).min(1)], "must be a status or a list of statuses")
  .transform((given, context) => {
    const names = [given].flat().flatMap((text) => text.split(",").map((part) => part.trim().toLowerCase()));
    if (names.every((status) => EVENT_STATUSES.includes(status as EventStatus))) {
      return [...new Set(names as EventStatus[])];
    }
    context.addIssue({ code: "custom", message: `must be one or more of ${EVENT_STATUSES.join(", ")}` });
    return z.NEVER;
  })
  .meta({ description: `One or more, separated by commas: ${EVENT_STATUSES.join(", ")}.` });
