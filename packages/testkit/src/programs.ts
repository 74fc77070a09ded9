import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findProgram(name: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** Whether to skip the tests that need these programs. In CI they run, and so fail, without them. */
export function isMissing(...names: string[]): boolean {
  const missing = process.env.CI ? [] : names.filter((name) => !findProgram(name));
  for (const name of missing) console.warn(`${name} is not on PATH, so the tests that need it are skipped.`);
  return missing.length > 0;
}
