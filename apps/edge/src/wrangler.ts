import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { stripVTControlCharacters } from "node:util";
import { projectPath } from "./project.ts";

/** Its message is all that the operator needs to see. */
export class DeployError extends Error {}

/** Runs wrangler and returns what it printed. With `absent`, a failure whose message matches gives null. */
export async function wrangler(args: string[], absent?: RegExp, env: object = {}): Promise<string | null> {
  const child = spawn(process.execPath, [projectPath("node_modules/wrangler/bin/wrangler.js"), ...args], {
    cwd: projectPath(""),
    env: { ...process.env, WRANGLER_HIDE_BANNER: "true", FORCE_COLOR: "0", ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const [output, errors, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  if (code === 0) return output;
  if (absent?.test(errors)) return null;
  throw new DeployError(`wrangler ${args[0]} failed:\n${stripVTControlCharacters(output + errors)}`);
}

/** A notice, such as the one about a proxy, may come before the JSON. */
export const jsonIn = <Value>(output: string): Value => JSON.parse(output.slice(output.search(/^[[{]/m)));

export async function wranglerJson<Value>(args: string[], env?: object): Promise<Value> {
  return jsonIn((await wrangler(args, undefined, env)) as string);
}
