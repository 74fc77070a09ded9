import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { serverUser } from "./postgres.ts";
import { findProgram } from "./programs.ts";
import { freePort, until } from "./wait.ts";

export const findGitea = () => findProgram("gitea");

const settingsFor = (port: number) => `
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = MEMORY
[security]
INSTALL_LOCK = true
[webhook]
ALLOWED_HOST_LIST = loopback
[cron.update_checker]
ENABLED = false
`;

/** A server of its own, in a temporary folder, which may call this machine only. It has one user, `owner`. */
export async function startGitea() {
  const program = findGitea();
  if (!program) throw new Error("Gitea is not on the PATH. .ci/run shows how to install it.");
  const user = serverUser();
  const directory = mkdtempSync(join(tmpdir(), "anyhook-gitea-"));
  const settings = join(directory, "app.ini");
  const port = await freePort();
  writeFileSync(settings, settingsFor(port));
  for (const path of user.uid === undefined ? [] : [directory, settings])
    chownSync(path, user.uid as number, user.gid as number);

  const options = { ...user, cwd: directory, env: { PATH: process.env.PATH, HOME: directory, USER: "gitea" } };
  const place = ["--work-path", directory, "--config", settings];
  const run = (...words: string[]) => promisify(execFile)(program, [...place, ...words], options);
  await run("migrate");
  const account = ["--username", "owner", "--email", "owner@example.com", "--password", randomUUID()];
  const created = await run("admin", "user", "create", ...account, "--admin", "--access-token");
  const token = /\b[0-9a-f]{40}\b/.exec(created.stdout)?.[0];

  const server = spawn(program, [...place, "web"], { ...options, stdio: "ignore" });
  const url = `http://127.0.0.1:${port}`;
  async function stop(): Promise<void> {
    if (server.kill("SIGKILL")) await once(server, "exit");
    rmSync(directory, { recursive: true, force: true });
  }
  await until("Gitea to start", () =>
    fetch(`${url}/api/healthz`).then(
      ({ ok }) => ok,
      () => false,
    ),
  ).catch(async (error) => {
    await stop();
    throw error;
  });

  async function post(path: string, body: object): Promise<unknown> {
    const headers = { authorization: `token ${token}`, "content-type": "application/json" };
    const response = await fetch(`${url}/api/v1${path}`, { method: "POST", headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`Gitea answered ${response.status} to ${path}: ${await response.text()}`);
    return response.json();
  }
  return { url, token, post, stop };
}
