import { Buffer } from "node:buffer";

export const QUOTE = 0x22;
export const BACKSLASH = 0x5c;
export const OPEN_ARRAY = 0x5b;
export const OPEN_OBJECT = 0x7b;
const COMMA = 0x2c;
const COLON = 0x3a;
const MINUS = 0x2d;
const PLUS = 0x2b;
const DOT = 0x2e;
const ZERO = 0x30;
/** In ASCII, `]` and `}` each come two places after their opening bracket. */
const TO_CLOSING = 2;

const INVALID = -1;
const NO_PARENT = -1;

/**
 * Checks that bytes are JSON, by the rules of `JSON.parse`, and notes where each value lies. It builds no value and
 * does not recurse, so the worst text costs one pass, and four times its size in memory.
 */
export class JsonScan {
  readonly bytes: Buffer;
  /** The same bytes, for reading four at a time. */
  readonly #words: DataView;
  /**
   * Two numbers for each key and value, in the order of the text: its first byte, and the one after its last.
   * While a container is open, its second number is the place of its parent in this list, so no stack is needed.
   */
  spans: Int32Array;
  /** How much of `spans` is filled. */
  used = 0;
  state: "unfinished" | "valid" | "invalid" = "unfinished";
  #at = 0;
  #open = NO_PARENT;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
    this.#words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    // Enough for ordinary JSON, which has a key or a value for every 10 to 20 bytes.
    // A small one is cut from Buffer's pool, since a new typed array costs more than scanning a small body.
    const room = Buffer.allocUnsafe(bytes.length + 64);
    this.spans = new Int32Array(room.buffer, room.byteOffset, room.length >> 2);
  }

  /** Scans about `byteCount` more bytes, so that a caller can let other work run in between. */
  advance(byteCount = this.bytes.length): void {
    if (this.state !== "unfinished") return;
    const { bytes } = this;
    const words = this.#words;
    const pauseAt = this.#at + byteCount;
    let { spans, used } = this;
    let at = skipSpace(bytes, this.#at);
    let open = this.#open;
    let opener = open === NO_PARENT ? 0 : (bytes[spans[open] as number] as number);
    this.state = "invalid";

    // Each turn reads one value, with the key before it and the closing brackets and comma after it.
    do {
      if (used + 4 > spans.length) {
        // Valid JSON spends at least two bytes on each value, so text that fills the larger list cannot be valid.
        if (spans.length > bytes.length + 4) return;
        this.spans = new Int32Array(bytes.length + 8);
        this.spans.set(spans);
        spans = this.spans;
      }
      if (opener === OPEN_OBJECT) {
        if (bytes[at] !== QUOTE) return;
        spans[used] = at;
        at = endOfString(bytes, words, at);
        if (at === INVALID) return;
        spans[used + 1] = at;
        used += 2;
        at = skipSpace(bytes, at);
        if (bytes[at] !== COLON) return;
        at = skipSpace(bytes, at + 1);
      }

      const first = bytes[at];
      spans[used] = at;
      used += 2;
      this.used = used;
      if (first === OPEN_OBJECT || first === OPEN_ARRAY) {
        spans[used - 1] = open;
        open = used - 2;
        opener = first;
        at = skipSpace(bytes, at + 1);
        if (bytes[at] !== opener + TO_CLOSING) continue;
      } else {
        at = first === QUOTE ? endOfString(bytes, words, at) : endOfLiteral(bytes, at);
        if (at === INVALID) return;
        spans[used - 1] = at;
        at = skipSpace(bytes, at);
      }

      while (open !== NO_PARENT && bytes[at] === opener + TO_CLOSING) {
        const parent = spans[open + 1] as number;
        spans[open + 1] = at + 1;
        open = parent;
        opener = open === NO_PARENT ? 0 : (bytes[spans[open] as number] as number);
        at = skipSpace(bytes, at + 1);
      }
      if (open === NO_PARENT) {
        if (at === bytes.length) this.state = "valid";
        return;
      }
      if (bytes[at] !== COMMA) return;
      at = skipSpace(bytes, at + 1);
    } while (at <= pauseAt);

    this.state = "unfinished";
    this.#at = at;
    this.#open = open;
  }
}

export function skipSpace(bytes: Uint8Array, from: number): number {
  let at = from;
  for (; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (byte > 0x20 || (byte !== 0x20 && byte !== 0x0a && byte !== 0x0d && byte !== 0x09)) break;
  }
  return at;
}

/** For each byte, what it stands for after a backslash; 0 if that is no escape of one letter. */
export const ESCAPED = new Uint8Array(256);
for (const letter of '"\\/bfnrt') ESCAPED[letter.charCodeAt(0)] = JSON.parse(`"\\${letter}"`).charCodeAt(0);

/** The value of a hexadecimal digit, or -1. */
export function hexDigit(byte = 0): number {
  if (byte >= ZERO && byte <= ZERO + 9) return byte - ZERO;
  const lower = byte | 0x20;
  return lower >= 0x61 && lower <= 0x66 ? lower - 0x61 + 10 : -1;
}

/** The code unit of the `\uXXXX` that starts at `at`, or a negative number if there is none. */
export function unicodeEscape(bytes: Uint8Array, at: number): number {
  if (bytes[at] !== BACKSLASH || bytes[at + 1] !== 0x75) return INVALID;
  let unit = 0;
  for (let digit = 2; digit < 6; digit++) unit = (unit << 4) | hexDigit(bytes[at + digit]);
  return unit;
}

/**
 * Sets the top bit of the first of these four bytes that is a quote, a backslash or a control character, and of no
 * byte before it. Taking n from a byte borrows, and so sets its top bit, only if the byte was below n.
 */
function specialBytesIn(word: number): number {
  const belowSpace = word - 0x20202020;
  const quotes = (word ^ 0x22222222) - 0x01010101;
  const backslashes = (word ^ 0x5c5c5c5c) - 0x01010101;
  return (belowSpace | quotes | backslashes) & ~word & 0x80808080;
}

/** Most of a real body is strings, and reading them four bytes at a time is what keeps up with `JSON.parse`. */
function endOfString(bytes: Uint8Array, words: DataView, start: number): number {
  const lastWord = bytes.length - 4;
  let at = start + 1;
  for (;;) {
    let special = 0;
    for (; at <= lastWord; at += 4) {
      special = specialBytesIn(words.getInt32(at, true));
      if (special !== 0) break;
    }
    if (special !== 0) at += (31 - Math.clz32(special & (~special + 1))) >> 3;
    else while ((bytes[at] ?? 0) >= 0x20 && bytes[at] !== QUOTE && bytes[at] !== BACKSLASH) at++;
    if (bytes[at] === QUOTE) return at + 1;
    if (bytes[at] !== BACKSLASH) return INVALID;
    if (ESCAPED[bytes[at + 1] ?? 0]) at += 2;
    else if (unicodeEscape(bytes, at) >= 0) at += 6;
    else return INVALID;
  }
}

/** A number, `true`, `false` or `null`. */
function endOfLiteral(bytes: Uint8Array, start: number): number {
  const first = bytes[start];
  if (first === 0x74) return endOfWord(bytes, start, "true");
  if (first === 0x66) return endOfWord(bytes, start, "false");
  if (first === 0x6e) return endOfWord(bytes, start, "null");

  let at = first === MINUS ? start + 1 : start;
  at = bytes[at] === ZERO ? at + 1 : endOfDigits(bytes, at);
  if (at !== INVALID && bytes[at] === DOT) at = endOfDigits(bytes, at + 1);
  if (at !== INVALID && (bytes[at] === 0x65 || bytes[at] === 0x45)) {
    at = endOfDigits(bytes, bytes[at + 1] === PLUS || bytes[at + 1] === MINUS ? at + 2 : at + 1);
  }
  return at;
}

function endOfWord(bytes: Uint8Array, start: number, word: string): number {
  for (let index = 1; index < word.length; index++) {
    if (bytes[start + index] !== word.charCodeAt(index)) return INVALID;
  }
  return start + word.length;
}

function endOfDigits(bytes: Uint8Array, start: number): number {
  let at = start;
  while (at < bytes.length && (bytes[at] as number) >= ZERO && (bytes[at] as number) <= ZERO + 9) at++;
  return at === start ? INVALID : at;
}
