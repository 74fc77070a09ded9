// How a body's text becomes a value for a script, and how the value that it returns becomes text again.
import { ScriptFailure } from "./job.ts";

export type Encoding = "json" | "form" | "text";

export function encodingNamedBy(contentType = ""): Encoding {
  if (/^application\/x-www-form-urlencoded\s*(;|$)/i.test(contentType)) return "form";
  return /^[^;]*[/+]json\s*(;|$)/i.test(contentType) ? "json" : "text";
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Undefined where it is not JSON. */
export function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A name that is repeated gives a list. Brackets in a name are kept as they are. */
export function fieldsOf(form: string): Record<string, string | string[]> {
  const fields = new Map<string, string[]>();
  // The constructor would drop a leading question mark.
  for (const [name, value] of new URLSearchParams(`&${form}`)) {
    const values = fields.get(name) ?? [];
    values.push(value);
    fields.set(name, values);
  }
  return Object.fromEntries([...fields].map(([name, all]) => [name, all.length > 1 ? all : (all[0] as string)]));
}

export function formBodyOf(form: string): Record<string, string | string[]> {
  const fields = fieldsOf(form);
  if (JSON.stringify(fields).includes("\ufffd") && !/\ufffd|%ef%bf%bd/i.test(form)) {
    throw new ScriptFailure("The form's fields are not UTF-8 text, so a script cannot be given them.");
  }
  return fields;
}

/** A list repeats its name, and an object is written as JSON. */
export function formOf(fields: Record<string, unknown>, restore: (text: string) => string): string {
  const textOf = (value: unknown) => restore(typeof value === "string" ? value : JSON.stringify(value));
  const pairs = Object.entries(fields).flatMap(([name, values]) =>
    [values].flat().map((value): [string, string] => [restore(name), value === null ? "" : textOf(value)]),
  );
  return new URLSearchParams(pairs).toString();
}

/** Whether two JSON values are equal, whatever the order of their keys. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, at) => isEqual(item, b[at]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && isEqual(a[key], b[key]));
}
