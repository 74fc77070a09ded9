// A request that is sent twice with one Idempotency-Key is carried out once, and both get the same answer.
import { Buffer } from "node:buffer";
import { createHash, createHmac } from "node:crypto";
import { type Relay, RelayError } from "@anyhook/core";
import { answerIdempotencyKey, findIdempotencyKey, freeIdempotencyKey, takeIdempotencyKey } from "@anyhook/db";
import { invalid } from "./input/parse.ts";

const MAX_KEY_CHARS = 255;
/** How long a repeat waits for the first request's answer, in all about 13 seconds. */
const WAITS_MS = [50, 100, 200, 400, 800, 1600, 3200, 3200, 3200];

export async function once<Answer extends object>(
  { db }: Relay,
  { tenantId, key, request }: { tenantId: string; key: string; request: unknown },
  carryOut: () => Promise<Answer>,
): Promise<Answer> {
  if (key.length > MAX_KEY_CHARS) throw invalid("Idempotency-Key", `must be at most ${MAX_KEY_CHARS} characters long`);
  const keyHash = createHash("sha256").update(`${tenantId} ${key}`).digest();
  // Keyed, as a selection may name a customer.
  const requestHash = createHmac("sha256", key).update(JSON.stringify(request)).digest();

  for (const waitMs of WAITS_MS) {
    if (await takeIdempotencyKey(db, keyHash, requestHash)) {
      const answer = await carryOut().catch(async (error) => {
        // A refusal has changed nothing, so the key may be used again. After a fault nobody knows.
        if (error instanceof RelayError) await freeIdempotencyKey(db, keyHash);
        throw error;
      });
      await answerIdempotencyKey(db, keyHash, answer);
      return answer;
    }
    const first = await findIdempotencyKey(db, keyHash);
    if (first && !requestHash.equals(Buffer.from(first.requestHash))) {
      throw new RelayError("conflict", "This Idempotency-Key was used for a different request.", "Use a new key.");
    }
    if (first?.answer) return first.answer as Answer;
    await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
  const detail = "The first request with this Idempotency-Key has not been answered, and may have been carried out.";
  throw new RelayError("conflict", detail, "Send it again shortly. If this stays, check the log, then use a new key.");
}
