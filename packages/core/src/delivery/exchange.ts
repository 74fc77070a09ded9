import type { Buffer } from "node:buffer";
import { brotliDecompressSync, constants, unzipSync } from "node:zlib";
import { Deadline } from "../deadline.ts";
import { joinChunks } from "../read-body.ts";
import { KIB, MIB } from "../units.ts";
import { type GuardSettings, rememberedRefusal } from "./guard.ts";
import type { OutboundRequest, Sender } from "./sender.ts";

/** How much of an answer is read, and kept for the event's page. */
export const KEPT_RESPONSE_BYTES = 10 * KIB;
/** A few compressed kilobytes could otherwise fill the memory. */
const MAX_INFLATED_RESPONSE_BYTES = MIB;
export const MAX_ERROR_CHARS = 2000;

/** What came of one request. A destination's failure is an outcome, never an exception. */
export interface Outcome {
  responseStatus: number | null;
  responseBody: string | null;
  error: string | null;
  retryAfter?: string;
  etag?: string;
  /** Set where the kind knows better than `no_retry_on` whether another try could succeed. */
  retry?: "never" | "always";
}

export const isSuccess = ({ responseStatus: status }: Outcome) => status !== null && status >= 200 && status < 300;

/** The fields of an answer in JSON, or none. */
export function jsonAnswerOf({ responseBody }: Outcome): Record<string, unknown> {
  try {
    return Object(JSON.parse(responseBody ?? ""));
  } catch {
    return {};
  }
}

export function failure(error: string): Outcome {
  return { responseStatus: null, responseBody: null, error: error.slice(0, MAX_ERROR_CHARS) };
}

async function readStart(body: AsyncIterable<Uint8Array> | null): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  try {
    for await (const chunk of body ?? []) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > KEPT_RESPONSE_BYTES) break;
    }
  } catch {
    // The status has decided the attempt; a body that stalls or breaks is kept as far as it came.
  }
  return joinChunks(chunks);
}

/** The sender's `Accept-Encoding` is passed on, so an error page may come back compressed. */
function inflated(start: Buffer, encoding: string | undefined): Buffer {
  const maxOutputLength = MAX_INFLATED_RESPONSE_BYTES;
  try {
    if (encoding === "br") {
      return brotliDecompressSync(start, { maxOutputLength, finishFlush: constants.BROTLI_OPERATION_FLUSH });
    }
    if (encoding === "gzip" || encoding === "deflate") {
      return unzipSync(start, { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH });
    }
  } catch {
    // Shown as it came.
  }
  return start;
}

export function describeError(error: unknown): string {
  const { message, code, errors } = error as { message?: string; code?: unknown; errors?: unknown[] };
  // A name with several addresses fails with one error for each.
  if (errors?.length) return errors.map(describeError).join("; ");
  return typeof code === "string" && !message?.includes(code) ? `${message} (${code})` : `${message}`;
}

/** Sends a request and reads the start of the answer, all under one deadline. */
export async function exchange(
  send: Sender,
  settings: GuardSettings,
  request: OutboundRequest,
  timeoutS: number,
): Promise<Outcome> {
  const deadline = new Deadline(timeoutS * 1000);
  try {
    return await exchangeBy(deadline, send, settings, request);
  } finally {
    deadline.cancel();
  }
}

/** As `exchange`, for one of several requests that share a deadline. */
export async function exchangeBy(
  deadline: Deadline,
  send: Sender,
  settings: GuardSettings,
  request: OutboundRequest,
): Promise<Outcome> {
  // The settings may have become stricter since the URL was saved.
  const refusal = rememberedRefusal(request.url, settings);
  if (refusal) return failure(`The destination is refused: ${refusal}.`);

  try {
    const response = await send(request, deadline);
    const read = Array.isArray(response.body) ? joinChunks(response.body) : await readStart(response.body);
    const start = inflated(read.subarray(0, KEPT_RESPONSE_BYTES), response.header("content-encoding"));
    const location = response.status >= 300 && response.status < 400 ? response.header("location") : undefined;
    return {
      responseStatus: response.status,
      responseBody: start.toString("utf8", 0, KEPT_RESPONSE_BYTES),
      error: location ? `Redirects are not followed. Location: ${location}`.slice(0, MAX_ERROR_CHARS) : null,
      retryAfter: response.header("retry-after"),
      etag: response.header("etag"),
    };
  } catch (error) {
    return failure(deadline.passed ? `Timed out: no answer within ${deadline.ms / 1000} s.` : describeError(error));
  }
}
