import { spawn } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createPostgresDatabase } from "./postgres.ts";
import { freePort, until } from "./wait.ts";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const ADMIN_TOKEN = "admin-token-for-tests";
export const ENCRYPTION_KEY = Buffer.alloc(32, "tests").toString("base64");
const CACHE = join(ROOT, "node_modules/.cache/anyhook");

type Env = Record<string, string | undefined>;

/** Which program serves, and on what. Without `postgresUrl`, a server's URL, it uses the embedded database. */
export interface Host {
  program: "node" | "edge";
  postgresUrl?: string;
}

/** Runs the built product with these settings and none from outside. */
export function runProgram(command: string[], env: Env) {
  const [file = "", ...args] = command;
  // From version 22, Node keeps compiled code there, which shortens every later start.
  const NODE_COMPILE_CACHE = join(CACHE, "compiled");
  const { PATH, HOME } = process.env;
  const child = spawn(file, args, { env: { PATH, HOME, NODE_COMPILE_CACHE, ...env } });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text;
    });
  }
  const exited = new Promise<number | null>((resolve) => child.once("close", resolve));
  return {
    pid: child.pid as number,
    output: () => output,
    running: () => child.exitCode === null && child.signalCode === null,
    /** Resolves with the exit code. */
    exited,
    signal(signal: NodeJS.Signals) {
      child.kill(signal);
      return exited;
    },
  };
}

/** Node tunes itself for a long life, and a test's process ends too soon to gain from that. */
export const QUICK_START_FLAGS = [
  // Optimise only the hottest code, and check PGlite's WebAssembly only as it is used.
  "--wasm-tiering-budget=500000000",
  "--wasm-lazy-validation",
  // Later versions have a cheaper compiler for warm code, and no such flag.
  ...(process.version.startsWith("v20.") ? ["--interrupt-budget=1000000"] : []),
  // Collect garbage less often, and with no threads to coordinate.
  "--min-semi-space-size=32",
  "--max-semi-space-size=32",
  "--single-threaded-gc",
];

// Benchmarks start relays too, and must measure them as users run them.
const NODE = [process.execPath, ...(process.env.VITEST ? QUICK_START_FLAGS : [])];

export const commandOf = (program: Host["program"], ...args: string[]) =>
  program === "node"
    ? [...NODE, join(ROOT, "dist/anyhook.js"), "serve", ...args]
    : [...NODE, join(ROOT, "dist/edge.js"), "dev", ...args];

/** Starts a relay on exactly these settings, which must include PORT, and waits until it serves. */
export async function launch(command: string[], env: Env) {
  const running = runProgram(command, env);
  await until("the relay to start", () => {
    if (!running.running()) throw new Error(`The relay stopped:\n${running.output()}`);
    return running.output().includes('"msg":"listening"');
  }).catch(async (error) => {
    await running.signal("SIGKILL");
    throw error;
  });
  return { ...running, url: `http://127.0.0.1:${env.PORT}`, env };
}

export const temporaryDirectory = () => mkdtempSync(join(tmpdir(), "anyhook-test-"));

/** Creating an embedded database takes seconds, so tests start from copies of one empty one. */
export async function copyEmptyDatabase(to: string): Promise<void> {
  const template = join(CACHE, "empty-database");
  if (!existsSync(template)) {
    mkdirSync(CACHE, { recursive: true });
    const draft = mkdtempSync(`${template}-`);
    const { PGlite } = await import("@electric-sql/pglite");
    await (await PGlite.create(draft)).close();
    // Another test may have made it meanwhile.
    if (existsSync(template)) rmSync(draft, { recursive: true });
    else renameSync(draft, template);
  }
  cpSync(template, to, { recursive: true });
}

/** Settings for a relay with a new database and a free port. */
export async function freshSettings(host: Host, overrides: Env = {}): Promise<Env & { ANYHOOK_DATA_DIR: string }> {
  const dataDirectory = temporaryDirectory();
  if (!host.postgresUrl) await copyEmptyDatabase(join(dataDirectory, "database"));
  return {
    PORT: `${await freePort()}`,
    DATABASE_URL: host.postgresUrl && (await createPostgresDatabase(host.postgresUrl)),
    ANYHOOK_ENCRYPTION_KEY: ENCRYPTION_KEY,
    ANYHOOK_ADMIN_TOKEN: ADMIN_TOKEN,
    // On a busy machine the default would spool events that a test expects to find in the database.
    ANYHOOK_SPOOL_AFTER: "60s",
    ...overrides,
    ANYHOOK_DATA_DIR: dataDirectory,
  };
}

/** A relay of the test's own, with no data yet. `remove` stops it and deletes its files. */
export async function startRelay(host: Host, overrides: Env = {}) {
  const env = await freshSettings(host, overrides);
  const relay = await launch(commandOf(host.program), env);
  return {
    ...relay,
    async remove() {
      // An attempt that a test left hanging would hold up a graceful stop, and a second signal ends that.
      const insist = setInterval(() => relay.signal("SIGTERM"), 1500);
      await relay.signal("SIGTERM").finally(() => clearInterval(insist));
      rmSync(env.ANYHOOK_DATA_DIR, { recursive: true, force: true });
    },
  };
}
