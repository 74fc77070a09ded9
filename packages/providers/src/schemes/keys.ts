import { Buffer } from "node:buffer";

/** How a secret, as its owner pastes it, becomes a key. */
export interface KeyFormat<Key = Buffer> {
  /** Completes "must be". */
  expected: string;
  decode(secret: string): Key | undefined;
}

// Buffer.from skips what it cannot read, which would turn a mistyped secret into a short or empty key.
export function fromHex(text: string): Buffer | undefined {
  return text.length % 2 === 0 && /^[0-9a-f]+$/i.test(text) ? Buffer.from(text, "hex") : undefined;
}

export function fromBase64(text: string): Buffer | undefined {
  return /^[A-Za-z0-9+/]{2,}={0,2}$/.test(text) ? Buffer.from(text, "base64") : undefined;
}

export const textKey: KeyFormat = { expected: "text", decode: (secret) => (secret ? Buffer.from(secret) : undefined) };
export const hexKey: KeyFormat = { expected: "an even number of hexadecimal digits", decode: fromHex };
export const base64Key: KeyFormat = { expected: "base64", decode: fromBase64 };

export function checkKey(format: KeyFormat<unknown>, secret: string): string | undefined {
  return format.decode(secret) === undefined ? `must be ${format.expected}` : undefined;
}

/** The first secret whose key passes the test. */
export function findSecret<Key>(
  secrets: readonly string[],
  format: KeyFormat<Key>,
  matches: (key: Key) => boolean,
): string | undefined {
  return secrets.find((secret) => {
    const key = format.decode(secret);
    return key !== undefined && matches(key);
  });
}
