import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Environment, S3Error, SettingError, type Settings, Spool, type SpoolStore, s3Store } from "@anyhook/core";
import { dataDirectoryPath } from "./embedded/data-directory.ts";
import { openSpoolFiles } from "./spool-files.ts";

/** One count of a spool in the bucket goes no further, as each thousand files is a request. */
const BUCKET_LISTED_FILES = 10_000;

const rootOf = (env: Environment) => join(dataDirectoryPath(env), "spool");

const inBucket = (store: SpoolStore, maxBytes: number) =>
  new Spool(store, { maxBytes, maxListed: BUCKET_LISTED_FILES, sharesFiles: true, isShared: true });

async function openOnDisk(root: string, maxBytes: number): Promise<Spool> {
  try {
    const options = { maxBytes, maxListed: Number.POSITIVE_INFINITY, sharesFiles: true };
    const spool = new Spool(await openSpoolFiles(root), options);
    await spool.depth();
    return spool;
  } catch (error) {
    const problem = `cannot hold the spool: ${(error as Error).message}. ANYHOOK_SPOOL_MAX_BYTES=0 runs without one.`;
    throw new SettingError("ANYHOOK_DATA_DIR", problem);
  }
}

export async function openSpool(env: Environment, settings: Settings): Promise<Spool | undefined> {
  const { bucket, spoolPlace, spoolMaxBytes } = settings;
  if (bucket && spoolPlace === "bucket") {
    const spool = inBucket(s3Store(bucket), spoolMaxBytes);
    // A bucket that is away may come back. One that refuses to be listed could never be drained.
    await spool.depth().catch((error) => {
      if (!(error instanceof S3Error && error.isRefusal)) return;
      throw new SettingError("ANYHOOK_BUCKET_URL", `cannot hold the spool, which must list it: ${error.message}.`);
    });
    return spool;
  }
  // One that is turned off is still drained.
  return spoolMaxBytes === 0 && !existsSync(rootOf(env)) ? undefined : openOnDisk(rootOf(env), spoolMaxBytes);
}

/** Where the spool was if ANYHOOK_SPOOL has been changed, since events may be left there. */
export async function openFormerSpool(env: Environment, { bucket, spoolPlace }: Settings): Promise<Spool | undefined> {
  if (spoolPlace === "disk") return bucket && inBucket(s3Store(bucket), 0);
  return existsSync(rootOf(env)) ? openOnDisk(rootOf(env), 0) : undefined;
}
