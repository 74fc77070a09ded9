import { Spool, type SpoolStore } from "@anyhook/core";
import type { R2Bucket } from "@cloudflare/workers-types";

/** The spool's depth is counted no further, as each page of a listing is a request. */
const WORKERS_LISTED_FILES = 10_000;

const R2_PAGE_KEYS = 1000;

function bucketStore(bucket: R2Bucket): SpoolStore {
  return {
    async put(folder, name, content) {
      await bucket.put(`${folder}/${name}`, content);
    },
    async get(folder, name) {
      const object = await bucket.get(`${folder}/${name}`);
      return object && new Uint8Array(await object.arrayBuffer());
    },
    async list(folder, after, limit) {
      const prefix = `${folder}/`;
      const names: string[] = [];
      let from: { startAfter: string } | { cursor: string } = { startAfter: prefix + after };
      // A page may be short and still not be the last.
      while (names.length < limit) {
        const page = await bucket.list({ prefix, ...from, limit: Math.min(limit - names.length, R2_PAGE_KEYS) });
        names.push(...page.objects.map(({ key }) => key.slice(prefix.length)));
        if (!page.truncated) break;
        from = { cursor: page.cursor as string };
      }
      return names;
    },
    async delete(folder, names) {
      if (names.length > 0) await bucket.delete(names.map((name) => `${folder}/${name}`));
    },
  };
}

/** One object for each event, as the requests of a Worker cannot safely wait on each other's I/O. */
export function spoolIn(bucket: R2Bucket): Spool {
  const options = { maxBytes: Number.POSITIVE_INFINITY, maxListed: WORKERS_LISTED_FILES, sharesFiles: false };
  return new Spool(bucketStore(bucket), options);
}
