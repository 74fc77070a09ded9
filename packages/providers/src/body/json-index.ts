import type { Buffer } from "node:buffer";
import { BACKSLASH, ESCAPED, type JsonScan, QUOTE, unicodeEscape } from "./json-scan.ts";

/** What is worked out about a value of this size is kept, so that asking again costs little however large it is. */
const REMEMBERED_BYTES = 256;
/** Up to this many keys, looking at each is quicker than sorting them into buckets. */
const FEW_KEYS = 64;
/** An array remembers where every so-manyth item is. */
const ITEMS_PER_MARK = 64;
/** Small enough to stay in the processor's cache, and leaves a few dozen keys in each bucket of the widest object. */
const MAX_BUCKETS = 1 << 16;

/** A key or a value, named by the position of its span in the scan's list. The whole text is 0. */
export type Place = number;

/** Finds members and items in scanned JSON. Each container is walked once, however many questions are asked of it. */
export class JsonIndex {
  readonly bytes: Buffer;
  readonly #spans: Int32Array;
  readonly #used: number;
  /** Unknown to the sender, who could otherwise choose keys that all share a bucket. */
  readonly #seed = (Math.random() * 2 ** 30) | 0;
  /** By place: an object's buckets, an array's marks, or a primitive's value. */
  #facts: Map<Place, unknown> | undefined;

  constructor({ bytes, spans, used }: JsonScan) {
    this.bytes = bytes;
    this.#spans = spans;
    this.#used = used;
  }

  start(place: Place): number {
    return this.#spans[place] as number;
  }

  /** Not for a key, whose second number becomes a link in its bucket. */
  end(value: Place): number {
    return this.#spans[value + 1] as number;
  }

  /** The first place that is not inside this value. */
  after(value: Place): Place {
    const spans = this.#spans;
    const end = this.end(value);
    if (value === 0) return this.#used;
    // Starts only rise, so the step doubles until it passes the end, and then halves.
    let inside = value;
    let step = 2;
    for (; inside + step < this.#used && (spans[inside + step] as number) < end; step *= 2) inside += step;
    for (step >>= 1; step >= 2; step >>= 1) {
      if (inside + step < this.#used && (spans[inside + step] as number) < end) inside += step;
    }
    return inside + 2;
  }

  /** A string, number, boolean or null. */
  primitive(value: Place): Primitive {
    return this.#remember(value, () => {
      const [start, end] = [this.start(value), this.end(value)];
      if (this.bytes[start] !== QUOTE) return JSON.parse(this.bytes.toString("latin1", start, end));
      const text = this.bytes.toString("utf8", start + 1, end - 1);
      return text.includes("\\") ? JSON.parse(`"${text}"`) : text;
    });
  }

  keyText(key: Place): string {
    const colon = this.bytes.lastIndexOf(":", this.start(key + 2) - 1);
    return JSON.parse(this.bytes.toString("utf8", this.start(key), colon));
  }

  /** The value of an object's key. Of a repeated key the last counts, as it does for the handler's `JSON.parse`. */
  member(object: Place, name: string): Place | undefined {
    const { bytes } = this;
    let found: Place | undefined;
    for (let key = object + 2, last = this.after(object), count = 0; key < last; key = this.after(key + 2)) {
      let at = this.start(key) + 1;
      let same = 0;
      for (; isPlain(bytes[at] as number) && bytes[at] === name.charCodeAt(same); at++) same++;
      // An escape or a longer character may yet spell the name, which only the buckets can tell.
      const isEnd = bytes[at] === QUOTE;
      if (++count > FEW_KEYS || !(isEnd || isPlain(bytes[at] as number))) return this.#memberByBucket(object, name);
      if (isEnd && same === name.length) found = key + 2;
    }
    return found;
  }

  #memberByBucket(object: Place, name: string): Place | undefined {
    const buckets = this.#remember(object, () => this.#sortIntoBuckets(object));
    const hash = hashOfName(name, this.#seed);
    for (let key = buckets[hash % buckets.length] as Place; key !== 0; key = this.#spans[key + 1] as Place) {
      if (hashOfKey(this.bytes, this.start(key), this.#seed) === hash && this.keyText(key) === name) return key + 2;
    }
    return undefined;
  }

  /** Each bucket holds its last key, which links to the one before. */
  #sortIntoBuckets(object: Place): Place[] {
    const count = Math.min(((this.end(object) - this.start(object)) >> 6) + 4, MAX_BUCKETS);
    const buckets = new Array<Place>(count).fill(0);
    for (let key = object + 2, last = this.after(object); key < last; key = this.after(key + 2)) {
      const bucket = hashOfKey(this.bytes, this.start(key), this.#seed) % count;
      this.#spans[key + 1] = buckets[bucket] as Place;
      buckets[bucket] = key;
    }
    return buckets;
  }

  length(array: Place): number {
    return this.#marked(array).length;
  }

  item(array: Place, position: number): Place | undefined {
    const { marks, length } = this.#marked(array);
    if (position >= length) return undefined;
    let item = marks[Math.floor(position / ITEMS_PER_MARK)] as Place;
    for (let left = position % ITEMS_PER_MARK; left > 0; left--) item = this.after(item);
    return item;
  }

  #marked(array: Place) {
    return this.#remember(array, () => {
      const marks: Place[] = [];
      let length = 0;
      for (let item = array + 2, last = this.after(array); item < last; item = this.after(item)) {
        if (length++ % ITEMS_PER_MARK === 0) marks.push(item);
      }
      return { marks, length };
    });
  }

  #remember<Fact>(value: Place, workOut: () => Fact): Fact {
    if (this.end(value) - this.start(value) < REMEMBERED_BYTES) return workOut();
    this.#facts ??= new Map();
    if (!this.#facts.has(value)) this.#facts.set(value, workOut());
    return this.#facts.get(value) as Fact;
  }
}

/** Whether a byte inside a string is a whole character that stands for itself. */
const isPlain = (byte: number) => byte < 0x80 && byte !== QUOTE && byte !== BACKSLASH;

export type Primitive = string | number | boolean | null;

// A key and a name hash alike when they are the same text: both are taken as UTF-8, with escapes undone.

function mix(hash: number, byte: number): number {
  const product = Math.imul(hash ^ byte, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function mixCodePoint(hash: number, codePoint: number): number {
  if (codePoint < 0x80) return mix(hash, codePoint);
  const following = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
  let mixed = mix(hash, ((0xff80 >> following) & 0xff) | (codePoint >> (6 * following)));
  for (let shift = 6 * (following - 1); shift >= 0; shift -= 6)
    mixed = mix(mixed, 0x80 | ((codePoint >> shift) & 0x3f));
  return mixed;
}

function hashOfName(name: string, seed: number): number {
  let hash = seed;
  for (let at = 0; at < name.length; at++) {
    const codePoint = name.codePointAt(at) as number;
    if (codePoint > 0xffff) at++;
    hash = mixCodePoint(hash, codePoint);
  }
  return hash >>> 2;
}

function hashOfKey(bytes: Buffer, start: number, seed: number): number {
  let hash = seed;
  for (let at = start + 1; bytes[at] !== QUOTE; ) {
    if (bytes[at] !== BACKSLASH) {
      hash = mix(hash, bytes[at++] as number);
    } else if (ESCAPED[bytes[at + 1] as number]) {
      hash = mix(hash, ESCAPED[bytes[at + 1] as number] as number);
      at += 2;
    } else {
      const high = unicodeEscape(bytes, at);
      const low = unicodeEscape(bytes, at + 6);
      const isPair = high >> 10 === 0x36 && low >> 10 === 0x37;
      hash = mixCodePoint(hash, isPair ? 0x10000 + ((high & 0x3ff) << 10) + (low & 0x3ff) : high);
      at += isPair ? 12 : 6;
    }
  }
  return hash >>> 2;
}
