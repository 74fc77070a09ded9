import { Buffer } from "node:buffer";
import { type JsonValue, type Message, parseExactJson } from "@anyhook/providers";
import { type FilterBudget, TOO_LARGE } from "./budget.ts";
import type { FilterPart, Pattern } from "./syntax.ts";

/** Building this much JSON takes about as long as a step. */
const BUILT_BYTES_PER_STEP = 2;

/** A value in a request. JSON is read through its own views, and the other parts are made to look like it. */
export interface Value extends Pick<JsonValue, "isArray" | "isObject" | "primitive" | "exact" | "bytes"> {
  get(key: string): Value | undefined;
  items(): Iterable<Value>;
}

export const isContainer = (value: Value) => value.isArray || value.isObject;

/** The value as plain data, with long integers as the text of their digits. */
export function build(value: Value, budget: FilterBudget): Pattern {
  if (!isContainer(value)) return value.exact() ?? null;
  const bytes = value.bytes();
  budget.spend(bytes.length / BUILT_BYTES_PER_STEP);
  try {
    return parseExactJson(bytes) as Pattern;
  } catch (error) {
    throw error instanceof RangeError ? TOO_LARGE : error;
  }
}

const blank: Value = {
  isArray: false,
  isObject: false,
  primitive: () => undefined,
  exact: () => undefined,
  bytes: () => Buffer.alloc(0),
  get: () => undefined,
  items: () => [],
};

function jsonOnce(data: () => unknown): () => Buffer {
  let bytes: Buffer | undefined;
  return () => (bytes ??= Buffer.from(JSON.stringify(data())));
}

const textValue = (read: () => string): Value => ({ ...blank, primitive: read, exact: read });

/** A name that is given more than once is a list of its values. */
function fieldValue(texts: string[]): Value {
  const items = texts.map((text) => textValue(() => text));
  if (items.length === 1) return items[0] as Value;
  return { ...blank, isArray: true, items: () => items, get: (key) => items[+key], bytes: jsonOnce(() => texts) };
}

function fieldsValue(pairs: Iterable<[string, string]>): Value {
  const texts = new Map<string, string[]>();
  for (const [name, text] of pairs) texts.get(name)?.push(text) ?? texts.set(name, [text]);
  const fields = new Map(Array.from(texts, ([name, given]) => [name, fieldValue(given)]));
  const data = () =>
    Object.fromEntries(Array.from(texts, ([name, given]) => [name, given[1] === undefined ? given[0] : given]));
  return { ...blank, isObject: true, get: (name) => fields.get(name), bytes: jsonOnce(data) };
}

function headersOf({ headers }: Message): Value {
  const fields = fieldsValue(headers);
  return { ...fields, get: (name) => fields.get(name.toLowerCase()) };
}

function tooLarge(): never {
  throw TOO_LARGE;
}

function bodyOf(message: Message): Value {
  const json = message.json();
  const form = message.form();
  // `curl -d` calls JSON a form. A real one can hold JSON in its `payload`, whose keys then stand beside the fields.
  if (json && form?.get("payload") === undefined) return json;
  if (form) {
    const fields = fieldsValue(form);
    return json?.isObject ? { ...fields, get: (name) => fields.get(name) ?? json.get(name) } : fields;
  }
  // A form with too many fields is not read, nor is a body that inflates too far.
  if (/^application\/x-www-form-urlencoded\b/i.test(message.header("content-type") ?? "")) tooLarge();
  if (message.has("content-encoding") && message.text() === undefined) tooLarge();
  return textValue(() => message.text() ?? tooLarge());
}

const READERS: Record<FilterPart, (message: Message) => Value> = {
  body: bodyOf,
  headers: headersOf,
  query: (message) => fieldsValue(message.query() ?? []),
  path: ({ extraPath }) => textValue(() => extraPath || "/"),
};

/** Each part is read once, however many destinations and items of a batch ask for it. */
const partsRead = new WeakMap<Message, Partial<Record<FilterPart, Value>>>();

export function readPart(message: Message, part: FilterPart): Value {
  if (message !== message.envelope) return (part === "body" && message.json()) || readPart(message.envelope, part);
  const parts = partsRead.get(message) ?? {};
  partsRead.set(message, parts);
  parts[part] ??= READERS[part](message);
  return parts[part];
}
