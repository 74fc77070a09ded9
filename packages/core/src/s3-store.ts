import { createHash } from "node:crypto";
import { AwsClient } from "aws4fetch";
import type { FileStore } from "./file-store.ts";
import type { BucketSettings } from "./settings/settings.ts";
import { KIB, SECOND_MS } from "./units.ts";

/** A call, with its retries, gets this long to be answered, and more for each byte that it moves. */
const DEADLINE_MS = 5 * SECOND_MS;
const BYTES_PER_MS = 2 * KIB;
const RETRIES = 2;
const PAGE_KEYS = 1000;
const DELETES_AT_ONCE = 20;

/** The bucket's own refusal. Its code, such as `AccessDenied`, is what the log shows. */
export class S3Error extends Error {
  override name = "S3Error";
  /** Whether asking again would change nothing. */
  readonly isRefusal: boolean;
  readonly code: string;

  constructor(status: number, answer: string) {
    const code = /<Code>(\w+)</.exec(answer)?.[1] ?? `HTTP ${status}`;
    super(`the bucket answered ${code}`);
    this.isRefusal = status < 500 && status !== 408 && status !== 429;
    this.code = code;
  }
}

/** Only a listing needs to know where the bucket's name ends. It is in the host at Amazon, and elsewhere first in the path. */
function rootOf(bucketUrl: string): { root: string; prefix: string } {
  const { origin, hostname, pathname } = new URL(bucketUrl);
  const segments = pathname.split("/").filter(Boolean);
  const name = /\.s3[.-]/.test(hostname) ? [] : segments.splice(0, 1);
  return { root: [origin, ...name].join("/"), prefix: segments.map((segment) => `${segment}/`).join("") };
}

/** Files as objects in a bucket with S3's API. */
export function s3Store({ url: bucketUrl, ...credentials }: BucketSettings): FileStore<string> {
  const client = new AwsClient({ ...credentials, service: "s3", retries: RETRIES });
  const { root, prefix } = rootOf(bucketUrl);
  const urlOf = (folder: string, name: string) => `${root}/${prefix}${folder}/${encodeURIComponent(name)}`;

  async function call(method: string, url: string, body?: Uint8Array): Promise<Uint8Array> {
    const controller = new AbortController();
    const allow = (bytes: number) => setTimeout(() => controller.abort(), DEADLINE_MS + bytes / BYTES_PER_MS);
    // With the hash signed, the bucket refuses a body that changed on the way.
    const hash = createHash("sha256").update(body ?? "");
    const headers = { "x-amz-content-sha256": hash.digest("hex") };
    let timer = allow(body?.length ?? 0);
    try {
      const request = { method, headers, body, redirect: "manual", signal: controller.signal };
      const response = await client.fetch(url, request as RequestInit);
      clearTimeout(timer);
      timer = allow(Number(response.headers.get("content-length")) || 0);
      if (!response.ok) throw new S3Error(response.status, await response.text());
      return new Uint8Array(await response.arrayBuffer());
    } finally {
      clearTimeout(timer);
    }
  }

  /** A bucket that is missing is a fault, and only a missing object is not. */
  const unlessMissing = (error: unknown) =>
    error instanceof S3Error && error.code === "NoSuchKey" ? null : Promise.reject(error);

  async function listPage(folder: string, after: string, limit: number) {
    const start = `${prefix}${folder}/`;
    const query = new URLSearchParams({ "list-type": "2", prefix: start, "max-keys": `${Math.min(limit, PAGE_KEYS)}` });
    if (after) query.set("start-after", start + after);
    const page = new TextDecoder().decode(await call("GET", `${root}/?${query}`));
    // An answer that is no listing must not pass for an empty one.
    if (!page.includes("<ListBucketResult")) throw new S3Error(404, "<Code>NotAListing</Code>");
    const names = [...page.matchAll(/<Key>([^<]*)<\/Key>/g)].map(([, key = ""]) => key.slice(start.length));
    return { names, isLast: !page.includes("<IsTruncated>true<") };
  }

  return {
    async put(folder, name, content) {
      await call("PUT", urlOf(folder, name), content);
    },
    get: (folder, name) => call("GET", urlOf(folder, name)).catch(unlessMissing),
    async list(folder, after, limit) {
      const names: string[] = [];
      while (names.length < limit) {
        const page = await listPage(folder, names.at(-1) ?? after, limit - names.length);
        names.push(...page.names);
        if (page.isLast || page.names.length === 0) break;
      }
      return names.filter(Boolean);
    },
    async delete(folder, names) {
      for (let at = 0; at < names.length; at += DELETES_AT_ONCE) {
        const some = names.slice(at, at + DELETES_AT_ONCE);
        await Promise.all(some.map((name) => call("DELETE", urlOf(folder, name)).catch(unlessMissing)));
      }
    },
  };
}
