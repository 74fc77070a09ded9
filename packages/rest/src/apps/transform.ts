import { Buffer } from "node:buffer";
import { type DestinationConfig, KIB, loadScript, MASK, type Relay, unavailable } from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import { invalid } from "../input/parse.ts";

export type Script = NonNullable<DestinationConfig["transform"]>;

/** The code and its variables together. */
const MAX_SCRIPT_BYTES = 512 * KIB;
const MAX_VARIABLES = 100;

export const scriptFields = {
  code: z.string().min(1).meta({
    description: 'JavaScript that calls addHandler("transform", …) or declares function handler(webhook).',
    example: 'addHandler("transform", (request) => ({ ...request, body: { id: request.body.id } }));',
  }),
  env: z
    .record(z.string(), z.string())
    .refine((env) => Object.keys(env).length <= MAX_VARIABLES, `must have at most ${MAX_VARIABLES} entries`)
    .optional()
    .meta({ description: "The script's process.env. Values read back masked; sending the mask back keeps the value." }),
};

export const transformOption = z.strictObject(scriptFields).meta({ id: "Transform" });

export function showScript(script: Script | undefined): Script | null {
  if (!script) return null;
  return { code: script.code, env: Object.fromEntries(Object.keys(script.env ?? {}).map((name) => [name, MASK])) };
}

/** The script that an input asks for, with each mask replaced by the stored value. `at` begins its fields' names. */
export function buildScript({ code, env = {} }: Script, stored: Script | undefined, at: string): Script {
  const known = new Map(Object.entries(stored?.env ?? {}));
  const variables = Object.entries(env).map(([name, given]): [string, string] => {
    const value = given === MASK ? known.get(name) : given;
    if (value === undefined) throw invalid(`${at}env.${name}`, "is the mask, and no value is stored behind it");
    return [name, value];
  });
  if (Buffer.byteLength(code + variables.flat().join("")) > MAX_SCRIPT_BYTES) {
    throw invalid(`${at}code`, `must be at most ${MAX_SCRIPT_BYTES / KIB} KiB, with its env`);
  }
  return { code, env: Object.fromEntries(variables) };
}

export const isSameScript = (a?: Script, b?: Script) => a === b || JSON.stringify(a) === JSON.stringify(b);

export const sandboxBusy = () => unavailable("The sandbox is busy with other scripts.");

type Holder = { config: Pick<DestinationConfig, "name" | "transform"> };

/** Refuses a new or changed script that does not parse, or that defines no handler. */
export async function checkScripts(relay: Relay, accountId: string, after: Holder[], before: Holder[] = []) {
  const sound = before.map(({ config }) => config.transform);
  for (const { name, transform } of after.map(({ config }) => config)) {
    if (!transform || sound.some((known) => isSameScript(known, transform))) continue;
    const loaded = await loadScript(relay, accountId, transform);
    if (!loaded) throw sandboxBusy();
    if (loaded.error) throw invalid(`transform.code${name ? ` of ${name}` : ""}`, `is refused. ${loaded.error}`);
    sound.push(transform);
  }
}
