import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { stripVTControlCharacters } from "node:util";
import { projectPath } from "./project.ts";

export class WranglerError extends Error {}

/** Runs wrangler and returns what it printed. With `absent`, a failure whose message matches gives null. */
export async function wrangler(args: string[], absent?: RegExp): Promise<string | null> {
  const child = spawn(process.execPath, [projectPath("node_modules/wrangler/bin/wrangler.js"), ...args], {
    cwd: projectPath(""),
    env: { ...process.env, WRANGLER_HIDE_BANNER: "true", FORCE_COLOR: "0" },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const [output, errors, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  if (code === 0) return output;
  if (absent?.test(errors)) return null;
  throw new WranglerError(`wrangler ${args[0]} failed:\n${stripVTControlCharacters(output + errors)}`);
}
