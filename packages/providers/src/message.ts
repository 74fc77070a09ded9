import { Buffer } from "node:buffer";
import { brotliDecompressSync, gunzipSync, inflateSync } from "node:zlib";
import { parse as parseLosslessly } from "lossless-json";
import type { InboundRequest } from "./types.ts";

export const MAX_INFLATED_BYTES = 1024 * 1024;
const MAX_FORM_BYTES = 1024 * 1024;
/** The largest batches are SendGrid's, a few thousand events in 768 KB. */
const MAX_BATCH_ITEMS = 10_000;

const inflaters = new Map<string, (bytes: Buffer, options: { maxOutputLength: number }) => Buffer>([
  ["gzip", gunzipSync],
  ["x-gzip", gunzipSync],
  ["deflate", inflateSync],
  ["br", brotliDecompressSync],
]);

const utf8 = new TextDecoder();

/** A request with views of its body, each made on first use. One that cannot be made is undefined. */
export class Message {
  readonly method: string;
  readonly url: string;
  /** The bytes as sent, which are what signatures cover. */
  readonly body: Buffer;
  readonly #headers: ReadonlyMap<string, string>;

  constructor({ method, url, headers, body }: InboundRequest) {
    this.method = method;
    this.url = url;
    this.body = Buffer.from(body.buffer, body.byteOffset, body.byteLength);
    this.#headers = headers;
  }

  /** An empty header counts as missing. */
  header(name: string): string | undefined {
    return this.#headers.get(name) || undefined;
  }

  has(name: string): boolean {
    return this.header(name) !== undefined;
  }

  readonly query = lazily(() => new URL(this.url).searchParams);

  readonly #inflated = lazily(() => {
    const inflate = inflaters.get(this.header("content-encoding")?.toLowerCase() ?? "");
    return inflate ? inflate(this.body, { maxOutputLength: MAX_INFLATED_BYTES }) : this.body;
  });

  readonly text = lazily(() => this.#inflated() && utf8.decode(this.#inflated()));

  readonly form = lazily(() => {
    const isForm = /^application\/x-www-form-urlencoded\s*(;|$)/i.test(this.header("content-type") ?? "");
    const text = isForm && this.body.length <= MAX_FORM_BYTES ? this.text() : undefined;
    return text === undefined ? undefined : new URLSearchParams(text);
  });

  /** The body as JSON whatever its content type, or the JSON in a form's `payload`, as GitHub and Slack send it. */
  readonly #jsonText = lazily(() => {
    // Decoding all of a large binary body would take a second, and twice its size in memory.
    const start = utf8.decode(this.#inflated()?.subarray(0, 64));
    return /^\s*[[{]|^\s+$/.test(start) ? this.text() : this.form()?.get("payload");
  });

  readonly #json = lazily((): unknown => JSON.parse(this.#jsonText() ?? "null"));

  readonly #jsonWithNumbersAsText = lazily(() => parseLosslessly(this.#jsonText() ?? "null", null, String));

  /** The JSON value at a dotted path; the empty path is the whole body. */
  at(path: string): unknown {
    return valueAt(this.#json(), path);
  }

  string(path: string): string | undefined {
    const value = this.at(path);
    return typeof value === "string" ? value : undefined;
  }

  list(path: string): unknown[] | undefined {
    const value = this.at(path);
    return Array.isArray(value) ? value : undefined;
  }

  /** The path of each item in the list at `path`; none if the list is too long to be a real batch. */
  itemPaths(path: string): string[] {
    const items = this.list(path) ?? [];
    if (items.length > MAX_BATCH_ITEMS) return [];
    return items.map((_, index) => (path === "" ? `${index}` : `${path}.${index}`));
  }

  /** The value at a path, with an integer too large to hold as the text of its digits. */
  exact(path: string): unknown {
    const value = this.at(path);
    return isTooLarge(value) ? this.scalar(path) : value;
  }

  /** A string, number or boolean as text. Only a number that `JSON.parse` may have rounded costs a second parse. */
  scalar(path: string): string | undefined {
    const value = this.at(path);
    if (typeof value === "string" || typeof value === "boolean" || Number.isSafeInteger(value)) return String(value);
    const digits = typeof value === "number" ? valueAt(this.#jsonWithNumbersAsText(), path) : undefined;
    return typeof digits === "string" ? digits : undefined;
  }
}

const isTooLarge = (value: unknown) => typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;

/** As `JSON.parse`, but an integer too large to hold becomes the text of its digits, as in `Message.exact`. */
export function parseExactJson(text: string): unknown {
  let rounded = false;
  const value = JSON.parse(text, (_key, item) => {
    rounded ||= isTooLarge(item);
    return item;
  });
  return rounded
    ? parseLosslessly(text, null, (digits) => (isTooLarge(Number(digits)) ? digits : Number(digits)))
    : value;
}

function valueAt(root: unknown, path: string): unknown {
  let value = root;
  for (const key of path === "" ? [] : path.split(".")) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

function lazily<T>(make: () => T): () => T | undefined {
  let made: { value: T | undefined } | undefined;
  return () => {
    try {
      made ??= { value: make() };
    } catch {
      made = { value: undefined };
    }
    return made.value;
  };
}
