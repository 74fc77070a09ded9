import { Buffer } from "node:buffer";
import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomFillSync } from "node:crypto";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import type { KeyMark } from "@anyhook/db";
import { LRUCache } from "lru-cache";

/** Anything shorter gains too little to be worth compressing. */
const MIN_COMPRESSED_BYTES = 256;
const DERIVED_KEY_CACHE_ENTRIES = 10_000;

// An envelope: format (1) | encoding (1) | key id (8) | nonce (12) | ciphertext | tag (16).
const FORMAT = 1;
const PLAIN = 0;
const BROTLI = 1;
const KEY_ID_START = 2;
const NONCE_START = 10;
const HEADER_BYTES = 22;
const TAG_BYTES = 16;

/** Where an envelope belongs. It opens nowhere else, so rows cannot be swapped. */
export interface Place {
  tenantId: string;
  /** The kind of record and the id of its row. */
  row: string;
}

export class UnopenableError extends Error {
  override name = "UnopenableError";
}

/** Nothing is wrong with the envelope: this process has not been given its key. */
export class MissingKeyError extends UnopenableError {}

export function unlessUnopenable<Value>(open: () => Value): Value | null {
  try {
    return open();
  } catch (error) {
    if (error instanceof UnopenableError) return null;
    throw error;
  }
}

/** Its nonce is random, so no two envelopes have the same. */
export const headerOf = (envelope: Uint8Array) => envelope.subarray(0, HEADER_BYTES);

function derive(master: Uint8Array, purpose: string, bytes: number): Buffer {
  return Buffer.from(hkdfSync("sha256", master, "anyhook-relay", purpose, bytes));
}

const randomPool = Buffer.alloc(256 * (HEADER_BYTES - NONCE_START));
let randomUsed = randomPool.length;

/** Asking for 12 random bytes costs almost as much as asking for thousands. */
function writeNonce(header: Buffer): void {
  if (randomUsed === randomPool.length) {
    randomFillSync(randomPool);
    randomUsed = 0;
  }
  randomUsed += randomPool.copy(header, NONCE_START, randomUsed);
}

function compressed(plain: Uint8Array, quality: number): Uint8Array | null {
  if (plain.length < MIN_COMPRESSED_BYTES) return null;
  // Output under 4 KiB at a time comes from Node's pool of buffers.
  const chunkSize = Math.max(plain.length >> 4, 4000);
  const packed = brotliCompressSync(plain, { chunkSize, params: { [constants.BROTLI_PARAM_QUALITY]: quality } });
  return packed.length < plain.length ? packed : null;
}

/** AES-256-GCM under a key derived for each account. The first master key seals; all of them open. */
export class Keyring {
  readonly keyIds: string[];
  readonly #masters: readonly Uint8Array[];
  readonly #derived = new LRUCache<string, Buffer>({ max: DERIVED_KEY_CACHE_ENTRIES });

  constructor(masters: readonly Uint8Array[]) {
    this.#masters = masters;
    this.keyIds = masters.map((master) => derive(master, "key id", NONCE_START - KEY_ID_START).toString("hex"));
  }

  #key(index: number, purpose: string): Buffer {
    const name = `${index} ${purpose}`;
    let key = this.#derived.get(name);
    if (!key) {
      key = derive(this.#masters[index] as Uint8Array, purpose, 32);
      this.#derived.set(name, key);
    }
    return key;
  }

  /** `quality` is Brotli's. On one request, 1 takes half as long again as 0, for 4% less. */
  seal(place: Place, plain: Uint8Array, quality = 0): Uint8Array {
    const packed = compressed(plain, quality);
    return this.#encrypt(place, packed ? BROTLI : PLAIN, packed ?? plain);
  }

  open(place: Place, envelope: Uint8Array): Buffer {
    const encoded = this.#decrypt(place, envelope);
    return envelope[1] === BROTLI ? brotliDecompressSync(encoded) : encoded;
  }

  /** The same contents under the first key. They are not inflated, so a step's memory follows what it read. */
  reseal(place: Place, envelope: Uint8Array): Uint8Array {
    return this.#encrypt(place, envelope[1] as number, this.#decrypt(place, envelope));
  }

  /** How the database can tell an envelope under the first key from any other. */
  get firstKeyMark(): KeyMark {
    return { offset: KEY_ID_START, bytes: Buffer.from(this.keyIds[0] as string, "hex") };
  }

  #encrypt(place: Place, encoding: number, encoded: Uint8Array): Uint8Array {
    const header = Buffer.allocUnsafe(HEADER_BYTES);
    header[0] = FORMAT;
    header[1] = encoding;
    header.write(this.keyIds[0] as string, KEY_ID_START, "hex");
    writeNonce(header);

    const cipher = createCipheriv(
      "aes-256-gcm",
      this.#key(0, `tenant ${place.tenantId}`),
      header.subarray(NONCE_START),
    );
    cipher.setAAD(Buffer.concat([header, Buffer.from(place.row)]));
    return Buffer.concat([header, cipher.update(encoded), cipher.final(), cipher.getAuthTag()]);
  }

  #decrypt(place: Place, envelope: Uint8Array): Buffer {
    const header = Buffer.from(headerOf(envelope));
    if (envelope.length < HEADER_BYTES + TAG_BYTES || header[0] !== FORMAT) {
      throw new UnopenableError("it is in an unknown format");
    }
    const keyId = header.toString("hex", KEY_ID_START, NONCE_START);
    const index = this.keyIds.indexOf(keyId);
    if (index === -1) throw new MissingKeyError(`it needs key ${keyId}, which ANYHOOK_ENCRYPTION_KEY does not list`);

    const key = this.#key(index, `tenant ${place.tenantId}`);
    const decipher = createDecipheriv("aes-256-gcm", key, header.subarray(NONCE_START), { authTagLength: TAG_BYTES });
    decipher.setAAD(Buffer.concat([header, Buffer.from(place.row)]));
    decipher.setAuthTag(envelope.subarray(-TAG_BYTES));
    const encoded = decipher.update(envelope.subarray(HEADER_BYTES, -TAG_BYTES));
    try {
      decipher.final();
    } catch {
      throw new UnopenableError("it is damaged");
    }
    return encoded;
  }

  /** A keyed hash of something guessable and short-lived, such as a client's address. */
  fingerprint(text: string): Uint8Array {
    return createHmac("sha256", this.#key(0, "fingerprint")).update(text).digest();
  }
}
