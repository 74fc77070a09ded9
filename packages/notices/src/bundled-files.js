// Each build of something that is published records the files that went into it.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const RECORDS = join(ROOT, "dist/bundled");

/** Paths are kept relative to the repository, since a cached build can be restored in another checkout. */
export function recordBundledFiles(build, paths) {
  const files = paths.map((path) => relative(ROOT, resolve(ROOT, path)));
  mkdirSync(RECORDS, { recursive: true });
  writeFileSync(join(RECORDS, `${build}.json`), JSON.stringify([...new Set(files)]));
}

export function bundledFiles() {
  const records = readdirSync(RECORDS).flatMap((name) => JSON.parse(readFileSync(join(RECORDS, name), "utf8")));
  return records.map((path) => join(ROOT, path));
}
