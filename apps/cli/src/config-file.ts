import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { CommandError } from "./failure.ts";

/** What is remembered about one relay. */
export interface SavedRelay {
  apiKey?: string;
  /** The pull destination that `listen` made for each app, by the app's id, with the end of the key that made it. */
  listeners?: Record<string, { destinationId: string; signingSecret: string; keyEnd?: string }>;
}

interface Config {
  /** The relay of the latest login or quickstart. */
  current?: string;
  /** By URL, so that nothing saved for one relay can reach another. */
  relays: Record<string, SavedRelay>;
}

type Env = NodeJS.ProcessEnv;

export function configPath(env: Env): string {
  return resolve(env.XDG_CONFIG_HOME || env.APPDATA || resolve(homedir(), ".config"), "anyhook", "config.json");
}

export function readConfig(env: Env): Config {
  const path = configPath(env);
  try {
    const config = JSON.parse(readFileSync(path, "utf8").trim() || "{}");
    return { ...config, relays: { ...config.relays } };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return { relays: {} };
    // A syntax error would quote the file, and so a key.
    throw new CommandError(`${path} cannot be read (${code ?? "not a JSON object"}). Correct it, or delete it.`);
  }
}

/** Adds fields to what is saved for a relay. A new key also makes it the relay that commands use. */
export function saveForRelay(env: Env, url: string, fields: SavedRelay): void {
  const path = configPath(env);
  const config = readConfig(env);
  config.relays[url] = { ...config.relays[url], ...fields };
  if (fields.apiKey) config.current = url;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // Renamed into place, so that it is never half written, nor left with an older file's mode.
    const draft = `${path}.${process.pid}`;
    writeFileSync(draft, `${JSON.stringify(config, null, 2)}\n`, { mode: 0o600, flush: true });
    renameSync(draft, path);
  } catch (error) {
    throw new CommandError(
      `${path} cannot be written (${(error as NodeJS.ErrnoException).code}). Set XDG_CONFIG_HOME to a folder that can, or use ANYHOOK_API_KEY.`,
    );
  }
}
