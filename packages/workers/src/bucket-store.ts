import { type FileStore, KIB, REWRITTEN_FOLDERS, SECOND_MS, WrittenTooSoonError, withDeadline } from "@anyhook/core";
import type { R2Bucket, R2ListOptions } from "@cloudflare/workers-types";
import { platformCodeOf } from "./platform-code.ts";

const R2_PAGE_KEYS = 1000;
/** R2 has no deadline of its own. A call gets this long, and more for each byte that it moves. */
const R2_DEADLINE_MS = 2 * SECOND_MS;
const R2_BYTES_PER_MS = KIB;
/** The pause before each further try. A sender is waiting, so they are few and short. */
const R2_PAUSES_MS = [50, 200];
/** R2 takes one write a second to a key, and answers a sooner one with this code. */
const TOO_MANY_REQUESTS = 10058;
const R2_KEY_INTERVAL_MS = SECOND_MS;
/** An internal error and "service unavailable", which R2's manual says to try again. */
const PASSING_CODES = [10001, 10043];

class LateError extends Error {
  override name = "R2LateError";
}

const inTime = <Value>(call: Promise<Value>, bytes = 0) =>
  withDeadline(call, R2_DEADLINE_MS + bytes / R2_BYTES_PER_MS, () => new LateError());

/** Every call here can be repeated without harm, even if the try that seemed to fail went through. */
async function withRetries<Value>(call: () => Promise<Value>): Promise<Value> {
  for (let tries = 0; ; tries++) {
    try {
      return await call();
    } catch (error) {
      const code = platformCodeOf(error);
      // R2's errors do not all have a code: a dropped connection has none.
      const passes = code === undefined ? !(error instanceof WrittenTooSoonError) : PASSING_CODES.includes(code);
      const pauseMs = R2_PAUSES_MS[tries];
      // The log leaves messages out, so the code goes where it will be shown.
      if (pauseMs === undefined || !(passes || code === TOO_MANY_REQUESTS))
        throw Object.assign(error as Error, { code });
      await new Promise((resolve) => setTimeout(resolve, passes ? pauseMs : R2_KEY_INTERVAL_MS));
    }
  }
}

/** The spool and the archived blocks, as objects in R2. */
export function bucketStore(bucket: R2Bucket): FileStore<string> {
  return {
    put: (folder, name, content) =>
      withRetries(async () => {
        await inTime(bucket.put(`${folder}/${name}`, content), content.length).catch((error) => {
          // Another writer has just been there, perhaps with newer content than this.
          const wasBeaten = REWRITTEN_FOLDERS.includes(folder) && platformCodeOf(error) === TOO_MANY_REQUESTS;
          throw wasBeaten ? new WrittenTooSoonError(R2_KEY_INTERVAL_MS) : error;
        });
      }),
    get: (folder, name) =>
      withRetries(async () => {
        const object = await inTime(bucket.get(`${folder}/${name}`));
        return object && new Uint8Array(await inTime(object.arrayBuffer(), object.size));
      }),
    async list(folder, after, limit) {
      const prefix = `${folder}/`;
      const names: string[] = [];
      let from: R2ListOptions = { startAfter: prefix + after };
      // A page may be short and still not be the last.
      while (names.length < limit) {
        const options: R2ListOptions = { prefix, ...from, limit: Math.min(limit - names.length, R2_PAGE_KEYS) };
        const page = await withRetries(() => inTime(bucket.list(options)));
        names.push(...page.objects.map(({ key }) => key.slice(prefix.length)));
        if (!page.truncated) break;
        from = { cursor: page.cursor };
      }
      return names;
    },
    async delete(folder, names) {
      if (names.length > 0) await withRetries(() => inTime(bucket.delete(names.map((name) => `${folder}/${name}`))));
    },
  };
}
