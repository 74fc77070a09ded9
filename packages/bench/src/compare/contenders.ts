import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  ADMIN_TOKEN,
  commandOf,
  copyEmptyDatabase,
  ENCRYPTION_KEY,
  freePort,
  launch,
  queryPostgres,
  runProgram,
  startBucket,
  until,
} from "@anyhook/testkit";
import { must } from "../backlog/scene.ts";
import type { Defer } from "../cleanup.ts";
import { PEERS, PROVIDER_SECRET } from "../payloads.ts";
import type { Vary } from "../saturate.ts";
import { githubAccount } from "../serve.ts";
import type { Sink } from "../sink.ts";
import { postgresStore, redisStore, tableBytes } from "../stores.ts";
import { PROFILED_POSTGRES, profileFlags } from "./profile.ts";

const APPS = 100;

/** It keeps nearly all of the body, so all of it is parsed and written again. */
const SMALL_SCRIPT = `addHandler("transform", (request) => {
  delete request.body.sender;
  request.body.relayed_as = request.headers["x-github-event"];
  return request;
});`;

export interface Setting {
  defer: Defer;
  sink: Sink;
  scratch: string;
  /** Where the relay writes a CPU profile, if it is to. */
  profileDirectory?: string;
}

export interface Running {
  inboundUrl: string;
  /** Only the full load is varied. */
  vary?: Vary;
  pid: number;
  /** Absent where the store is not a process of its own. */
  store?: { url: string; pid: number };
  /** Absent where delivered events are not kept. */
  diskBytes?: () => number;
  /** Brings the store to where it would be a day later. */
  tidy?: () => Promise<void>;
  /** Stops it with this signal, and gives the time from starting it again until it is ready. */
  restartMs?: (signal: NodeJS.Signals) => Promise<number>;
}

async function startRelay({ defer, sink, scratch, profileDirectory }: Setting, databaseUrl?: string, settings = {}) {
  const env = {
    ...settings,
    PORT: `${await freePort()}`,
    DATABASE_URL: databaseUrl,
    ANYHOOK_DATA_DIR: scratch,
    ANYHOOK_ENCRYPTION_KEY: ENCRYPTION_KEY,
    ANYHOOK_ADMIN_TOKEN: ADMIN_TOKEN,
  };
  const command = commandOf("node").toSpliced(1, 0, ...profileFlags(profileDirectory));
  const { url, ...first } = await launch(command, env);
  let relay: ReturnType<typeof runProgram> = first;
  defer(() => relay.signal("SIGTERM"));
  const account = await githubAccount(url, sink);

  async function restartMs(signal: NodeJS.Signals): Promise<number> {
    await relay.signal(signal);
    const startMs = performance.now();
    relay = runProgram(command, env);
    while (!(await fetch(`${url}/readyz`).catch(() => null))?.ok) {
      if (!relay.running()) throw new Error(`The relay stopped:\n${relay.output()}`);
      await sleep(20);
    }
    return performance.now() - startMs;
  }
  return { inboundUrl: account.inbound_url, pid: relay.pid, restartMs, account };
}

async function startOnPostgres(setting: Setting, destinationOptions?: object, settings = {}) {
  const store = await postgresStore(setting.defer, setting.profileDirectory ? PROFILED_POSTGRES : {});
  const { inboundUrl, pid, account } = await startRelay(setting, store.url, settings);
  const destinations = [{ url: setting.sink.url, ...destinationOptions }];
  if (destinationOptions) await must(account, "PATCH", `/apps/${account.app_slug}`, { destinations });
  return { inboundUrl, pid, account, store, diskBytes: store.diskBytes };
}

async function startPeer(file: string, { defer, sink }: Setting, store?: Running["store"]): Promise<Running> {
  sink.signingSecret = "a-signing-secret-for-the-benchmark";
  const peer = await launch([process.execPath, join(PEERS, file)], {
    PORT: `${await freePort()}`,
    STORE_URL: store?.url,
    DESTINATION_URL: sink.url,
    SIGNING_SECRET: sink.signingSecret,
    PROVIDER_SECRET,
    ENCRYPTION_KEY,
  });
  defer(() => peer.signal("SIGTERM"));
  return { inboundUrl: `${peer.url}/`, pid: peer.pid, store };
}

export const CONTENDERS = {
  "relay-postgres": { title: "Relay, Postgres", start: (setting) => startOnPostgres(setting) },
  "relay-100-apps": {
    title: "Relay, 100 apps",
    async start(setting) {
      const { account, ...running } = await startOnPostgres(setting);
      const destinations = [{ url: setting.sink.url, signing_secret: setting.sink.signingSecret }];
      const app = { source: "github", provider_secrets: [PROVIDER_SECRET], destinations };
      for (let number = 0; number < APPS; number++)
        await must(account, "POST", "/apps", { ...app, name: `app-${number}` });
      return {
        ...running,
        vary: (number) => ({ pathname: new URL(`app-${number % APPS}`, running.inboundUrl).pathname }),
      };
    },
  },
  "relay-ordered": {
    title: "Relay, ordered",
    async start(setting) {
      const running = await startOnPostgres(setting, { order_key: "header:x-order" });
      return { ...running, vary: (number) => ({ headers: { "x-order": `${number}` } }) };
    },
  },
  "relay-capped": { title: "Relay, capped", start: (setting) => startOnPostgres(setting, { max_concurrency: 64 }) },
  "relay-bucket": {
    title: "Relay, archiving at once",
    async start(setting) {
      const bucket = await startBucket();
      setting.defer(bucket.stop);
      const settings = { ...bucket.env, ANYHOOK_ARCHIVE_AFTER: "1s", ANYHOOK_SWEEP_INTERVAL: "1s" };
      const running = await startOnPostgres(setting, undefined, settings);
      const query = (text: string) => queryPostgres(running.store.url, text);
      async function tidy() {
        const unarchived = "select from payloads union all select from blocks where stage <> 'archived' limit 1";
        await until("every body to reach the bucket", async () => (await query(unarchived)).length === 0, 120_000);
        await query("vacuum");
      }
      return { ...running, tidy };
    },
  },
  "relay-script": {
    title: "Relay, with a script",
    start(setting) {
      setting.sink.transformedMark = '"relayed_as":';
      return startOnPostgres(setting, { transform: { code: SMALL_SCRIPT } });
    },
  },
  "relay-embedded": {
    title: "Relay, embedded",
    async start(setting) {
      const directory = join(setting.scratch, "database");
      await copyEmptyDatabase(directory);
      return { ...(await startRelay(setting)), diskBytes: () => tableBytes(directory) };
    },
  },
  bullmq: {
    title: "BullMQ, Redis",
    start: async (setting) => startPeer("bullmq.js", setting, await redisStore(setting.defer, setting.scratch)),
  },
  "pg-boss": {
    title: "pg-boss, Postgres",
    async start(setting) {
      const store = await postgresStore(setting.defer);
      return { ...(await startPeer("pg-boss.js", setting, store)), diskBytes: store.diskBytes };
    },
  },
  "no-storage": { title: "No storage", start: (setting) => startPeer("no-storage.js", setting) },
} satisfies Record<string, { title: string; start(setting: Setting): Promise<Running> }>;

export type Name = keyof typeof CONTENDERS;
