import { closeSync, fsyncSync, openSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export function syncPath(path: string): void {
  const descriptor = openSync(path, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function syncTree(directory: string): void {
  for (const entry of readdirSync(directory, { recursive: true, encoding: "utf8" })) syncPath(join(directory, entry));
  syncPath(directory);
}

export function renameDurably(from: string, to: string): void {
  renameSync(from, to);
  syncPath(dirname(to));
}

/** After a crash the file is whole or absent. Only its owner can read it. */
export function writeSecretFile(path: string, text: string): void {
  writeFileSync(`${path}.new`, text, { mode: 0o600, flush: true });
  renameDurably(`${path}.new`, path);
}
