import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ADMIN_TOKEN, ENCRYPTION_KEY, freePort, launch, quickstart, temporaryDirectory } from "@anyhook/testkit";
import { Pool } from "undici";

export type RelayUnderTest = Awaited<ReturnType<typeof startRelayUnderTest>>;

const STOP_WAIT_MS = 5000;

/** A built relay with a port and a data directory of its own, both kept across restarts. */
export async function startRelayUnderTest(command: string[], databaseUrl: string, settings: object = {}) {
  const env = {
    PORT: `${await freePort()}`,
    DATABASE_URL: databaseUrl,
    ANYHOOK_DATA_DIR: temporaryDirectory(),
    ANYHOOK_ENCRYPTION_KEY: ENCRYPTION_KEY,
    ANYHOOK_ADMIN_TOKEN: ADMIN_TOKEN,
    ANYHOOK_RETRY_SCHEDULE: "1s",
    ...settings,
  };
  let running = await launch(command, env);
  let killed = false;
  const pool = new Pool(running.url);
  const apiKeys = new Map<string, string>();

  /** The workerd of `dev:edge` would outlive it. */
  function killWithChildren(): Promise<unknown> {
    const { pid } = running;
    const children = running.running() ? readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8") : "";
    for (const child of children.match(/\d+/g) ?? []) process.kill(Number(child), "SIGKILL");
    return running.signal("SIGKILL");
  }

  return {
    pool,
    url: running.url,
    /** Of the apps that were added through it, by their ids. */
    apiKeys,
    /** On Node, how many files wait in its spool. */
    spooledFiles: () => readdirSync(join(env.ANYHOOK_DATA_DIR, "spool/events")).length,
    /** Whether it has said that it listens, and has not been killed since. */
    isUp: () => !killed,
    /** What it has logged since it last started. */
    output: () => running.output(),
    /** Throws if it ended when nobody killed it. */
    checkAlive(): void {
      if (!killed && !running.running()) throw new Error(`A relay ended by itself:\n${running.output().slice(-4000)}`);
    },
    peakMemoryMib(): number {
      return Number(/VmHWM:\s*(\d+) kB/.exec(readFileSync(`/proc/${running.pid}/status`, "utf8"))?.[1]) / 1024;
    },
    /** A new account with one app and one destination. Returns the path of its inbound URL. */
    async addApp(destination: { url: string; timeout_s: number }): Promise<string> {
      const { api, api_key, app_slug, inbound_url } = await quickstart(running.url, {}, ADMIN_TOKEN);
      apiKeys.set((await api.get(`/apps/${app_slug}`)).body.app.id, api_key);
      const { status, body } = await api.post(`/apps/${app_slug}/destinations`, destination);
      if (status !== 201) throw new Error(`Adding a destination answered ${status}: ${JSON.stringify(body)}`);
      return new URL(inbound_url).pathname;
    },
    async kill(): Promise<void> {
      this.checkAlive();
      killed = true;
      await killWithChildren();
    },
    async restart(): Promise<void> {
      running = await launch(command, env);
      killed = false;
    },
    async remove(): Promise<void> {
      await pool.destroy();
      // Asked first, so that `dev:edge` takes its workerd with it.
      const insist = setTimeout(killWithChildren, STOP_WAIT_MS);
      await running.signal("SIGTERM").finally(() => clearTimeout(insist));
      rmSync(env.ANYHOOK_DATA_DIR, { recursive: true, force: true });
    },
  };
}
