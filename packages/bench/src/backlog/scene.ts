import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { ADMIN_TOKEN, freshSettings, launch, quickstart, type Respond, startReceiver } from "@anyhook/testkit";
import type { Defer } from "../cleanup.ts";
import { familyOf } from "../processes.ts";
import { COUNTING_POSTGRES, countedStatements, resetStatements } from "../statements.ts";
import { sum } from "../statistics.ts";
import { postgresStore } from "../stores.ts";

/** One measured figure. Infinity means that what was timed never happened. */
export interface Finding {
  what: string;
  value: number;
  unit?: string;
  atMost?: number;
}

export interface Neighbour {
  about: string;
  needsPostgres?: boolean;
  run(scene: Scene): Promise<void>;
}

export type Scene = Awaited<ReturnType<typeof openScene>>;
export type Account = Awaited<ReturnType<typeof quickstart>>;

interface Options {
  program: string;
  scale: number;
  embedded: boolean;
  report(finding: Finding): void;
}

/** A new relay with its default settings and its own database, so that no neighbour inherits another's mess. */
export async function openScene(defer: Defer, { program, scale, embedded, report }: Options) {
  const server = embedded ? undefined : await postgresStore(defer, COUNTING_POSTGRES);
  const env = await freshSettings({ program: "node", postgresUrl: server?.url }, { ANYHOOK_SPOOL_AFTER: undefined });
  defer(() => rmSync(env.ANYHOOK_DATA_DIR, { recursive: true }));
  const relay = await launch([process.execPath, program, "serve"], env);
  // A graceful stop would wait for attempts that hang.
  defer(() => relay.signal("SIGKILL"));

  function postgres() {
    if (!server) throw new Error("This neighbour needs Postgres.");
    return server;
  }

  return {
    relay,
    defer,
    report,
    scaled: (count: number) => Math.ceil(count * scale),
    /** On the plan with no quota. Its one app is `webhooks`. */
    newAccount: (fields: object = {}) => quickstart(relay.url, { name: "webhooks", ...fields }, ADMIN_TOKEN),

    async newReceiver(respond: Respond) {
      const receiver = await startReceiver(respond);
      defer(receiver.close);
      return receiver;
    },

    /** How many statements Postgres ran during `work`, and over how long. */
    async countStatements(work: () => Promise<unknown>) {
      await resetStatements(postgres().url);
      const startMs = performance.now();
      await work();
      const seconds = (performance.now() - startMs) / 1000;
      return { statements: sum((await countedStatements(postgres().url)).map(({ calls }) => calls)), seconds };
    },

    /** Stops every process of Postgres, leaving its connections open. Resolves with the time of the thaw. */
    async freezePostgres(ms: number): Promise<number> {
      const { pid } = postgres();
      // The parent first, so that it starts no more children.
      process.kill(pid, "SIGSTOP");
      const frozen = familyOf(pid);
      const thaw = () => {
        for (const each of frozen.splice(0).reverse()) process.kill(each, "SIGCONT");
      };
      defer(thaw);
      for (const each of frozen) process.kill(each, "SIGSTOP");
      await sleep(ms);
      thaw();
      return performance.now();
    },
  };
}

/** Calls the API, and throws unless it succeeds. */
export async function must({ api }: Account, method: string, path: string, fields?: object) {
  const { status, body } = await api.call(method, path, fields);
  if (status >= 300) throw new Error(`${method} ${path} answered ${status}: ${JSON.stringify(body)}`);
  return body;
}
