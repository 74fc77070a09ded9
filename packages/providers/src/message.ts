import { Buffer } from "node:buffer";
import { brotliDecompressSync, gunzipSync, inflateSync } from "node:zlib";
import { type Form, readForm } from "./body/form.ts";
import { type JsonValue, readJson } from "./body/json.ts";
import type { Primitive } from "./body/json-index.ts";
import { JsonScan, OPEN_ARRAY, OPEN_OBJECT, skipSpace } from "./body/json-scan.ts";
import type { InboundRequest } from "./types.ts";

export const MAX_INFLATED_BYTES = 1024 * 1024;
/** The largest batches are SendGrid's, a few thousand events in 768 KB. */
export const MAX_BATCH_ITEMS = 10_000;
/** Up to this size a body is scanned in one go, in tens of milliseconds at worst, so few scans are in memory at once. */
const UNSLICED_BYTES = 8 * 1024 * 1024;
const SLICE_BYTES = 2 * 1024 * 1024;

const inflaters = new Map<string, (bytes: Buffer, options: { maxOutputLength: number }) => Buffer>([
  ["gzip", gunzipSync],
  ["x-gzip", gunzipSync],
  ["deflate", inflateSync],
  ["br", brotliDecompressSync],
]);

const utf8 = new TextDecoder();

/** A request with views of its body, each made on first use. One that cannot be made is undefined. */
export class Message implements InboundRequest {
  readonly method: string;
  readonly url: string;
  readonly extraPath: string | undefined;
  readonly headers: ReadonlyMap<string, string>;
  /** The bytes as sent, which are what signatures cover. For an item of a batch, the bytes that it has there. */
  readonly body: Buffer;
  /** The whole request, where this is an item of a batch; otherwise this message itself. */
  readonly envelope: Message;
  readonly #item: JsonValue | undefined;

  constructor(
    { method, url, extraPath, headers, body }: InboundRequest,
    item?: { value: JsonValue; envelope: Message },
  ) {
    this.method = method;
    this.url = url;
    this.extraPath = extraPath;
    this.headers = headers;
    this.body = Buffer.isBuffer(body) ? body : Buffer.from(body.buffer, body.byteOffset, body.byteLength);
    this.envelope = item?.envelope ?? this;
    this.#item = item?.value;
  }

  /** An empty header counts as missing. */
  header(name: string): string | undefined {
    return this.headers.get(name) || undefined;
  }

  has(name: string): boolean {
    return this.header(name) !== undefined;
  }

  readonly query = lazily(() => new URL(this.url).searchParams);

  /** The body without its `Content-Encoding`. */
  readonly inflated = lazily(() => {
    const inflate = inflaters.get(this.header("content-encoding")?.toLowerCase() ?? "");
    return inflate && !this.#item ? inflate(this.body, { maxOutputLength: MAX_INFLATED_BYTES }) : this.body;
  });

  /** This copies the whole body, so prefer the other views. */
  readonly text = lazily(() => this.inflated() && utf8.decode(this.inflated()));

  /** A URL-encoded or multipart form. */
  readonly form = lazily((): Form | undefined => {
    const bytes = this.#item ? undefined : this.inflated();
    return bytes && readForm(this.header("content-type") ?? "", bytes);
  });

  /** Of the body whatever its content type, or of the JSON in a form's `payload`, as GitHub and Slack send it. */
  readonly #scan = lazily(() => {
    const bytes = this.inflated() ?? Buffer.alloc(0);
    const hasByteOrderMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    const start = skipSpace(bytes, hasByteOrderMark ? 3 : 0);
    const isJson = bytes[start] === OPEN_OBJECT || bytes[start] === OPEN_ARRAY;
    const text = isJson ? (hasByteOrderMark ? bytes.subarray(start) : bytes) : this.form()?.bytes("payload");
    return text && new JsonScan(text);
  });

  readonly #root = lazily(() => {
    if (this.#item) return this.#item;
    const scan = this.#scan();
    return scan && readJson(scan);
  });

  /** Scans a large body in slices, letting other requests run between them. Without it, the first read scans all. */
  async readAhead(): Promise<void> {
    if (this.body.length <= UNSLICED_BYTES) return;
    await letOthersRun();
    for (const scan = this.#scan(); scan?.state === "unfinished"; await letOthersRun()) scan.advance(SLICE_BYTES);
  }

  /** The JSON value at a dotted path; the empty path is the whole body. */
  json(path = ""): JsonValue | undefined {
    return this.#root()?.at(path);
  }

  /** A string, number, boolean or null as itself, and an object or an array as a view. */
  at(path: string): Primitive | JsonValue | undefined {
    const value = this.json(path);
    return value?.isObject || value?.isArray ? value : value?.primitive();
  }

  string(path: string): string | undefined {
    const value = this.at(path);
    return typeof value === "string" ? value : undefined;
  }

  /** A string, number or boolean as text, with every digit kept. */
  scalar(path: string): string | undefined {
    return this.json(path)?.scalar();
  }

  /**
   * Each item of the list at `path`, as a message with this one's headers. `entry[].changes` reaches lists in a list,
   * where an entry that has none is itself an item. Undefined if there are too many to be a real batch.
   */
  items(path: string): Message[] | undefined {
    const [outer = "", ...inner] = path.split("[].");
    const list = this.json(outer);
    let values = list?.isArray ? itemsOf([list]) : [];
    for (const step of inner) {
      values = values && itemsOf(values.map((value) => (value.at(step)?.length ? value.at(step) : value) as JsonValue));
    }
    return values?.map((value) => this.#itemFor(value));
  }

  /** As `items`, for a value of this body that has been found already. */
  itemsIn(list: JsonValue | undefined): Message[] | undefined {
    return list?.isArray ? itemsOf([list])?.map((value) => this.#itemFor(value)) : [];
  }

  /** The first of `items`, however many there are. */
  firstItem(path: string): Message | undefined {
    const [outer = "", ...inner] = path.split("[].");
    let [value] = this.json(outer)?.items() ?? [];
    for (const step of inner) {
      const [nested] = value?.at(step)?.items() ?? [];
      value = nested ?? value;
    }
    return value && this.#itemFor(value);
  }

  #itemFor(value: JsonValue): Message {
    const { method, url, extraPath, headers, envelope } = this;
    return new Message({ method, url, extraPath, headers, body: value.bytes() }, { value, envelope });
  }
}

/** The items of each value that is a list, and the other values as they are. */
function itemsOf(values: JsonValue[]): JsonValue[] | undefined {
  if (values.reduce((count, value) => count + (value.length ?? 1), 0) > MAX_BATCH_ITEMS) return undefined;
  return values.flatMap((value) => (value.isArray ? [...value.items()] : value));
}

export const letOthersRun = () => new Promise((resolve) => setTimeout(resolve));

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
