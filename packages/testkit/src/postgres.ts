import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import pg from "pg";
import { freePort, until } from "./wait.ts";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";

/** The folder of Postgres's server programs: on the PATH, or where Debian keeps them. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).filter((name) => Number(name) >= 15) : [];
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versions.map((v) => join(DEBIAN_VERSIONS, v, "bin")),
  ];
  return folders.find((folder) => ["initdb", "postgres", "pg_dump"].every((name) => existsSync(join(folder, name))));
}

/** Postgres and Gitea refuse to run as root. */
export function serverUser(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const idOf = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: idOf("-u"), gid: idOf("-g") };
}

export async function queryPostgres(url: string, text: string, params?: unknown[]) {
  // A server that is killed fails the query, and must not end this process too.
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  try {
    return (await client.query(text, params)).rows;
  } finally {
    await client.end();
  }
}

/** A new, empty database on a test server. Returns its URL. */
export async function createPostgresDatabase(serverUrl: string): Promise<string> {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await queryPostgres(serverUrl, `create database ${name}`);
  return new URL(name, serverUrl).href;
}

/** Saves work in a server that no test crashes. `fsync` stays on, as the relay warns without it. */
export const UNCRASHED = {
  full_page_writes: "off",
  wal_level: "minimal",
  max_wal_senders: "0",
  jit: "off",
};

/** A server of its own, on a loopback port and in a temporary folder. */
export async function startPostgres(settings: Record<string, string> = {}) {
  const programs = findPostgres();
  if (!programs) throw new Error("Postgres 15 or later is not installed.");
  const user = serverUser();
  const directory = mkdtempSync(join(tmpdir(), "anyhook-postgres-"));
  if (user.uid !== undefined) chownSync(directory, user.uid, user.gid as number);
  const options = { ...user, cwd: directory };
  const initArguments = ["-D", directory, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"];
  execFileSync(join(programs, "initdb"), initArguments, options);

  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  let server: ChildProcess | undefined;

  async function start(): Promise<void> {
    const serverArguments = ["-D", directory, "-p", `${port}`, "-h", "127.0.0.1", "-k", "", "-N", "200"];
    serverArguments.push(...Object.entries(settings).map(([name, value]) => `--${name}=${value}`));
    await until("Postgres to start", () => {
      // It exits at once for as long as a process of a killed server is still there.
      if (server?.exitCode !== null) {
        server = spawn(join(programs as string, "postgres"), serverArguments, { ...options, stdio: "ignore" });
      }
      return queryPostgres(url, "select 1").catch(() => null);
    });
  }

  /** As in a crash: connections are cut, and the next start recovers from the log. */
  async function stop(): Promise<void> {
    const stopping = server;
    server = undefined;
    if (stopping?.kill("SIGQUIT")) await once(stopping, "exit");
  }

  /** `kill -9` of every one of its processes. Linux only. */
  async function kill(): Promise<void> {
    const killed = server;
    server = undefined;
    // Stopped first, so that it starts no more children and reaps none.
    if (!killed?.kill("SIGSTOP")) return;
    const children = readFileSync(`/proc/${killed.pid}/task/${killed.pid}/children`, "utf8").match(/\d+/g) ?? [];
    for (const pid of children) process.kill(Number(pid), "SIGKILL");
    killed.kill("SIGKILL");
    await once(killed, "exit");
  }

  await start();
  return { url, programs, start, stop, kill, remove: () => stop().then(() => rmSync(directory, { recursive: true })) };
}
