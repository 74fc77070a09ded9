import { Buffer } from "node:buffer";
import { MIB, RelayError, readBody } from "@anyhook/core";
import { parseExactJson } from "@anyhook/providers";
import type { z } from "@hono/zod-openapi";

const MAX_API_BODY_BYTES = MIB;

export function invalid(field: string, problem: string, fix?: string): RelayError {
  return new RelayError("invalid_request", `${field} ${problem}${/[.?]$/.test(problem) ? "" : "."}`, fix);
}

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  int: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  record: "an object",
};
const UNITS: Record<string, string> = { string: " characters long", array: " items long" };

/** The end of a sentence that begins with the field's name, such as "is required". It never quotes the value, which may be a secret. */
function problemOf(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined ? "is required" : `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case "too_small":
      return issue.origin in UNITS ? "must not be empty" : `must be at least ${issue.minimum}`;
    case "too_big":
      return `must be at most ${issue.maximum}${UNITS[issue.origin] ?? ""}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    default:
      return undefined;
  }
}

const fieldAt = (path: PropertyKey[]) =>
  path.map((step, index) => (typeof step === "number" ? `[${step}]` : `${index ? "." : ""}${String(step)}`)).join("");

/** Parses input, and refuses it in words that name the field. `noun` is what the route calls one, such as "parameter". */
export function check<Schema extends z.ZodObject>(schema: Schema, input: unknown, noun: string): z.output<Schema> {
  const result = schema.safeParse(input, { error: problemOf });
  if (result.success) return result.data;

  // A misspelt field is also a missing one, and the spelling is what needs fixing.
  const { issues } = result.error;
  const unknown = issues.find((issue) => issue.code === "unrecognized_keys");
  if (unknown) {
    const known = Object.keys(schema.shape).join(", ") || "none";
    const field = fieldAt([...unknown.path, ...unknown.keys.slice(0, 1)]).slice(0, 200);
    const fix = unknown.path.length === 0 ? `This route's ${noun}s are: ${known}.` : "See /openapi.json.";
    throw invalid(field, `is not a known ${noun}`, fix);
  }
  const { path, message } = issues[0] as z.core.$ZodIssue;
  throw invalid(fieldAt(path) || "The body", message);
}

/** A parameter with no value counts as absent, as in a form with an empty field. A switch does not: a bare `?dry_run` must not make the change. */
export function readQuery(schema: z.ZodObject, url: string): Record<string, string> {
  const given = new Map<string, string>();
  for (const [name, value] of new URL(url).searchParams) {
    if (given.has(name)) throw invalid(name, "is given more than once");
    given.set(name, value);
  }
  const mayBeBlank = (name: string) => Object.hasOwn(schema.shape, name) && !schema.shape[name].safeParse(true).success;
  const input = [...given].filter(([name, value]) => value !== "" || !mayBeBlank(name));
  return Object.fromEntries(input);
}

/** Reads JSON whatever the content type says, since `curl -d` says it is a form. */
export async function readJson(request: Request): Promise<unknown> {
  const bytes = await readBody(request.body, MAX_API_BODY_BYTES);
  try {
    return parseExactJson(Buffer.from(new TextDecoder("utf-8", { fatal: true }).decode(bytes).trim() || "{}"));
  } catch (error) {
    if (error instanceof RangeError) throw invalid("The body", error.message);
    const position = /position \d+/.exec((error as Error).message)?.[0];
    const problem =
      error instanceof SyntaxError ? `is not valid JSON${position ? ` at ${position}` : ""}` : "is not UTF-8";
    throw invalid("The body", problem, 'Send one JSON object, such as {"name": "shop"}.');
  }
}

export async function parseBody<Schema extends z.ZodObject>(schema: Schema, request: Request) {
  return check(schema, await readJson(request), "field");
}
