import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, temporaryDirectory } from "@anyhook/testkit";
import { afterAll } from "vitest";
import { relay } from "../helpers.ts";

const folder = temporaryDirectory();
afterAll(() => rmSync(folder, { recursive: true }));

/** A copy with no server and no packages beside it, so a command that loaded either would fail. */
export const COMMAND = join(folder, "anyhook.mjs");
copyFileSync(join(ROOT, "dist/anyhook.js"), COMMAND);

/** Someone at a shell, with a config folder of their own. Arguments are split at spaces. */
export function person(account = {}, command = COMMAND) {
  const home = mkdtempSync(join(folder, "home-"));
  const usual = { XDG_CONFIG_HOME: home, ANYHOOK_API_BASE: relay.url, ANYHOOK_API_KEY: account.api_key };

  function start(line, { input = "", ...env } = {}) {
    const child = spawn(process.execPath, [command, ...line.split(" ")], { env: { ...usual, ...env } });
    const seen = { bytes: Buffer.alloc(0), out: "", err: "" };
    child.stdout.on("data", (chunk) => {
      seen.bytes = Buffer.concat([seen.bytes, chunk]);
      seen.out = seen.bytes.toString();
    });
    child.stderr.on("data", (chunk) => {
      seen.err += chunk;
    });
    child.stdin.end(input);
    const values = () => seen.out.split("\n").slice(0, -1).map(JSON.parse);
    return { child, seen, values, ended: once(child, "close").then(([code]) => ({ code, ...seen, values })) };
  }
  /** Returns the file's path. */
  function save(name, content) {
    writeFileSync(join(home, name), typeof content === "string" ? content : JSON.stringify(content));
    return join(home, name);
  }
  return { save, start, run: (line, env?) => start(line, env).ended, configPath: join(home, "anyhook/config.json") };
}
