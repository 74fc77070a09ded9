import { Buffer } from "node:buffer";
import { JsonIndex, type Place, type Primitive } from "./json-index.ts";
import { JsonScan, OPEN_ARRAY, OPEN_OBJECT } from "./json-scan.ts";

/** A path with n dots can be read in 2^n ways. No real one needs more than a few dozen tries. */
const MAX_TRIES_PER_PATH = 256;

/** The value that some bytes hold, or undefined if `JSON.parse` would refuse them. It finishes a scan that was begun. */
export function readJson(source: Buffer | JsonScan): JsonValue | undefined {
  const scan = source instanceof JsonScan ? source : new JsonScan(source);
  scan.advance();
  return scan.state === "valid" ? new JsonValue(new JsonIndex(scan), 0) : undefined;
}

/** A view of one value in JSON text. Only what is asked for is built. */
export class JsonValue {
  readonly #index: JsonIndex;
  readonly #place: Place;

  constructor(index: JsonIndex, place: Place) {
    this.#index = index;
    this.#place = place;
  }

  get isArray(): boolean {
    return this.#index.bytes[this.#index.start(this.#place)] === OPEN_ARRAY;
  }

  get isObject(): boolean {
    return this.#index.bytes[this.#index.start(this.#place)] === OPEN_OBJECT;
  }

  /** The number of items, for an array. */
  get length(): number | undefined {
    return this.isArray ? this.#index.length(this.#place) : undefined;
  }

  /** Exactly as it was written. It shares the text's memory, so `byteOffset` tells where it lies. */
  bytes(): Buffer {
    return this.#index.bytes.subarray(this.#index.start(this.#place), this.#index.end(this.#place));
  }

  /** Undefined for an object or an array. */
  primitive(): Primitive | undefined {
    return this.isArray || this.isObject ? undefined : this.#index.primitive(this.#place);
  }

  /** As `primitive`, but an integer too large to hold is the text of its digits. */
  exact(): Primitive | undefined {
    const value = this.primitive();
    return isTooLarge(value) ? this.scalar() : value;
  }

  /** A string, number or boolean as text. A number that could be rounded stays as it was written. */
  scalar(): string | undefined {
    const value = this.primitive();
    if (typeof value === "number" && !Number.isSafeInteger(value)) return this.bytes().toString("latin1");
    return value === undefined || value === null ? undefined : String(value);
  }

  /** An object's member, or an array's item by its position. */
  get(key: string): JsonValue | undefined {
    let place: Place | undefined;
    if (this.isObject) place = this.#index.member(this.#place, key);
    else if (this.isArray && /^(0|[1-9]\d*)$/.test(key)) place = this.#index.item(this.#place, Number(key));
    return place === undefined ? undefined : new JsonValue(this.#index, place);
  }

  /** The value at a path in which every dot goes one level down. The empty path is this value. */
  at(path: string): JsonValue | undefined {
    let value: JsonValue | undefined = this;
    for (let from = 0; value && from < path.length; ) {
      const dot = path.indexOf(".", from);
      const end = dot === -1 ? path.length : dot;
      value = value.get(path.slice(from, end));
      from = end + 1;
    }
    return value;
  }

  /**
   * As `at`, for a path that a person wrote: a dot may also be part of a key, as in `labels.app.kubernetes.io/name`.
   * Where both readings exist, the nested one wins. An array's `length` is its number of items.
   */
  find(path: string): JsonValue | undefined {
    let tries = 0;
    const search = (value: JsonValue, from: number): JsonValue | undefined => {
      if (value.isArray && path.slice(from) === "length") return readJson(Buffer.from(`${value.length}`));
      for (let dot = path.indexOf(".", from); tries++ < MAX_TRIES_PER_PATH; dot = path.indexOf(".", dot + 1)) {
        if (dot === -1) return value.get(path.slice(from));
        const inner = value.get(path.slice(from, dot));
        const found = inner && search(inner, dot + 1);
        if (found || !value.isObject) return found;
      }
      return undefined;
    };
    return path === "" ? this : search(this, 0);
  }

  /** An array's items, in order. */
  *items(): Generator<JsonValue> {
    if (!this.isArray) return;
    const index = this.#index;
    for (let item = this.#place + 2, last = index.after(this.#place); item < last; item = index.after(item)) {
      yield new JsonValue(index, item);
    }
  }

  /** An object's members as they were written, so a key may repeat. */
  *entries(): Generator<[string, JsonValue]> {
    if (!this.isObject) return;
    const index = this.#index;
    for (let key = this.#place + 2, last = index.after(this.#place); key < last; key = index.after(key + 2)) {
      yield [index.keyText(key), new JsonValue(index, key + 2)];
    }
  }
}

const isTooLarge = (value: unknown) => typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
