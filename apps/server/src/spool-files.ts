import { randomUUID } from "node:crypto";
import { mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { SECOND_MS, SPOOL_FOLDERS, type SpoolStore } from "@anyhook/core";
import { syncPath } from "./durable-files.ts";

/** A half-written file this old was left by a crash, and not by a process that is still writing it. */
const ABANDONED_DRAFT_MS = 600 * SECOND_MS;

const unlessMissing = (error: NodeJS.ErrnoException) => (error.code === "ENOENT" ? null : Promise.reject(error));

/** A draft that a crash left was never acknowledged. A recent one may be another process's. */
async function removeAbandoned(drafts: string): Promise<void> {
  for (const name of await readdir(drafts)) {
    const draft = await stat(join(drafts, name)).catch(unlessMissing);
    if (draft && Date.now() - draft.mtimeMs > ABANDONED_DRAFT_MS) await rm(join(drafts, name), { force: true });
  }
}

/** The spool as files. Each is written and synced aside, and then moved into its folder. */
export async function openSpoolFiles(root: string): Promise<SpoolStore> {
  const drafts = join(root, "drafts");
  for (const folder of [...SPOOL_FOLDERS, "drafts"]) await mkdir(join(root, folder), { recursive: true, mode: 0o700 });
  for (const path of [root, dirname(root)]) syncPath(path);
  await removeAbandoned(drafts);

  return {
    async put(folder, name, content) {
      const draft = join(drafts, randomUUID());
      try {
        await writeFile(draft, content, { mode: 0o600, flush: true });
        await rename(draft, join(root, folder, name));
      } catch (error) {
        await rm(draft, { force: true });
        throw error;
      }
      const directory = await open(join(root, folder));
      await directory.sync().finally(() => directory.close());
    },
    get: (folder, name) => readFile(join(root, folder, name)).catch(unlessMissing),
    async list(folder, after, limit) {
      const entries = await readdir(join(root, folder), { withFileTypes: true });
      const names = entries.filter((entry) => entry.isFile() && entry.name > after).map(({ name }) => name);
      return names.sort().slice(0, limit);
    },
    async delete(folder, names) {
      await Promise.all(names.map((name) => rm(join(root, folder, name), { force: true })));
    },
  };
}
