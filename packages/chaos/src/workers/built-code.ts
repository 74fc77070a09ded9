// Takes the place of this file in `dev:edge`, so that each Worker's queues and bucket can be made to fail.
import { readFileSync } from "node:fs";

/** This code runs from `dist`. */
const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");

export function builtCodeOf(name: string): string[] {
  const worker = read(`workers/${name}/index.js`);
  if (!["ingest", "delivery", "api"].includes(name)) return [worker];
  const platformUrl = JSON.stringify(process.env.CHAOS_PLATFORM_URL);
  return [`const PLATFORM_URL = ${platformUrl};\n${read("chaos/faulty-bindings.js")}`, worker];
}
