// Blocks as objects in the bucket. Any fault there is a `BucketError`, which an API caller sees as a 503.
import { Buffer } from "node:buffer";
import { RelayError, unavailable } from "../errors.ts";
import { faultOf } from "../log.ts";
import type { Relay } from "../relay.ts";

export class BucketError extends RelayError {
  override name = "BucketError";

  constructor(detail: string) {
    const { code, fix, headers } = unavailable(detail);
    super(code, detail, fix, headers);
  }
}

async function withBucket<Value>(
  { bucket, log }: Relay,
  call: (bucket: NonNullable<Relay["bucket"]>) => Promise<Value>,
): Promise<Value> {
  if (!bucket) throw new BucketError("Older bodies are in a bucket, and this relay has no ANYHOOK_BUCKET_URL.");
  return call(bucket).catch((error) => {
    log.warn({ fault: faultOf(error) }, "the bucket failed");
    throw new BucketError("The bucket that holds older bodies cannot be reached.");
  });
}

/** Null where the bucket answers that it has no such object. */
export const fetchBlock = (relay: Relay, id: string) => withBucket(relay, (bucket) => bucket.get("blocks", id));

export const deleteBlock = (relay: Relay, id: string) => withBucket(relay, (bucket) => bucket.delete("blocks", [id]));

/** The object is about to be the only copy, so it is read back. */
export async function putBlock(relay: Relay, id: string, sealed: Uint8Array): Promise<void> {
  await withBucket(relay, (bucket) => bucket.put("blocks", id, sealed));
  const stored = await fetchBlock(relay, id);
  if (!stored || Buffer.compare(stored, sealed) !== 0) {
    throw new BucketError("The bucket did not give back what was written to it.");
  }
}
