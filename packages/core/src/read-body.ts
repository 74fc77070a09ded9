import { Buffer } from "node:buffer";
import { RelayError } from "./errors.ts";

/** A request's body as a host gives it: a stream, the chunks that are already here, or nothing. */
export type BodySource = AsyncIterable<Uint8Array> | Uint8Array[] | null;

export function bodyTooLarge(maxBytes: number): RelayError {
  return new RelayError("body_too_large", `The body is larger than the limit of ${maxBytes} bytes.`);
}

/** Hands each chunk to `keep`, which may throw a refusal. A body is refused as soon as it passes `maxBytes`. */
export async function readChunks(source: BodySource, maxBytes: number, keep: (chunk: Uint8Array) => void) {
  let bytes = 0;
  try {
    for await (const chunk of source ?? []) {
      bytes += chunk.length;
      if (bytes > maxBytes) throw bodyTooLarge(maxBytes);
      keep(chunk);
    }
  } catch (error) {
    throw error instanceof RelayError
      ? error
      : new RelayError("invalid_request", "The body ended before it was whole.");
  }
}

/** Most bodies come in one chunk, which is not copied. */
export function joinChunks(chunks: Uint8Array[]): Buffer {
  const [only] = chunks;
  return only && chunks.length === 1 ? Buffer.from(only.buffer, only.byteOffset, only.length) : Buffer.concat(chunks);
}

export async function readBody(source: BodySource, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  await readChunks(source, maxBytes, (chunk) => chunks.push(chunk));
  return joinChunks(chunks);
}
