import {
  filterSchema,
  HEADER_NAME,
  isId,
  MAX_CONCURRENCY,
  MAX_FINAL_ANSWERS,
  MAX_RATE_PER_S,
  MAX_RETRY_WAIT_MS,
  MIN_RATE_PER_S,
  parseDuration,
} from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import { eventType, name, patience } from "../input/fields.ts";

const MAX_EVENT_TYPE_PATTERNS = 100;
const MAX_MATCH_PATHS = 20;
const MAX_RULE_CHARS = 500;

const PATH_ADVICE = "a dotted path such as data.object.id or items.0.sku, with no $, * or brackets";

/** Refuses JSONPath, which would otherwise be taken for field names and quietly never match. */
export const isPath = (text: string) =>
  text.length <= MAX_RULE_CHARS &&
  text.split(".").every((key) => key !== "$" && key === key.trim() && /^[^*[\]]+$/.test(key));

const wait = z
  .string()
  .trim()
  .refine(
    (text) => (parseDuration(text) ?? Number.POSITIVE_INFINITY) <= MAX_RETRY_WAIT_MS,
    "must be a duration such as 10s, 5m or 3h, of at most 7d",
  );

const FINAL_ANSWER_ADVICE = "must be a status from 300 to 599 or a class such as 4xx, or a list of them";
const finalAnswer = z.union([z.string(), z.int()]);

/** One, a list, or text with commas. It is stored, and reads back, as a list. */
export const noRetryOn = z
  .union([finalAnswer, z.array(finalAnswer)], FINAL_ANSWER_ADVICE)
  .transform((given) => [...new Set([given].flat().flatMap((one) => `${one}`.toLowerCase().match(/[^\s,]+/g) ?? []))])
  .refine((answers) => answers.every((one) => /^[345](\d\d|xx)$/.test(one)), FINAL_ANSWER_ADVICE)
  .refine((answers) => answers.length <= MAX_FINAL_ANSWERS, `must have at most ${MAX_FINAL_ANSWERS} entries`)
  .meta({ description: "Answers that fail a delivery at once. 4xx leaves out 408 and 429.", example: ["400", "410"] });

const match = z
  .record(
    z.string(),
    z.union(
      [z.string().max(MAX_RULE_CHARS), z.number(), z.boolean(), z.null()],
      "must be text, a number, true, false or null; reach into an object with a dotted path",
    ),
  )
  .superRefine((given, context) => {
    const paths = Object.keys(given);
    if (paths.length > MAX_MATCH_PATHS)
      context.addIssue({ code: "custom", message: `must have at most ${MAX_MATCH_PATHS} entries` });
    if (!paths.every(isPath))
      context.addIssue({ code: "custom", message: `must have keys that are each ${PATH_ADVICE}` });
  });

/** Where a value is found in a request. */
const place = z
  .string()
  .trim()
  .max(MAX_RULE_CHARS)
  .overwrite((text) => (/^header:/i.test(text) ? `header:${text.slice("header:".length).trim().toLowerCase()}` : text));
const isPlace = (text: string) =>
  text.startsWith("header:") ? HEADER_NAME.test(text.slice("header:".length)) : isPath(text);

const orderKey = place.refine((text) => text === "*" || isPlace(text), `must be *, header:<name>, or ${PATH_ADVICE}`);
export const requestKey = place.refine(isPlace, `must be header:<name>, or ${PATH_ADVICE}`);

/** A name, and the options that control delivery. Each reads back as it was written, and null unsets it. */
export const controlOptions = z.object({
  name: name
    .refine((text) => !isId(text.toLowerCase()), "must not look like an id")
    .nullable()
    .meta({ description: "Unique in its app, whatever the case.", example: "billing" }),
  enabled: z.boolean().meta({ description: "False pauses: deliveries wait, and spend no attempts." }),
  retry_schedule: z
    .array(wait)
    .nullable()
    .meta({ description: "One retry for each wait.", example: ["10s", "1m"] }),
  delay: wait.nullable().meta({ description: "A wait before an event's first attempt.", example: "30s" }),
  forward_path: z.boolean().meta({ description: "False leaves out the sender's extra path and query." }),
  event_types: z
    .array(eventType)
    .min(1)
    .max(MAX_EVENT_TYPE_PATTERNS)
    .nullable()
    .meta({ example: ["invoice.*"] }),
  match: match.nullable().meta({ description: "Dotted JSON paths, and the values that they must all equal." }),
  filter: filterSchema.nullable(),
  max_concurrency: z.int().min(1).max(MAX_CONCURRENCY).nullable(),
  rate_per_s: z.number().min(MIN_RATE_PER_S).max(MAX_RATE_PER_S).nullable(),
  order_key: orderKey.nullable().meta({ description: "A dotted JSON path, header:<name>, or *." }),
  alert_after: patience
    .nullable()
    .meta({ description: "Alerts when an event has waited this long. 10m unless it is a pull destination." }),
});
