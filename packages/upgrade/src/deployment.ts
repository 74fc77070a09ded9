import { rmSync } from "node:fs";
import { freshSettings, launch, startReceiver } from "@anyhook/testkit";
import { expect } from "vitest";
import { eventually } from "./app.ts";

/** What a relay logs when a destination fails. Any other warning, and any error, is a fault. */
const EXPECTED_WARNINGS = /"msg":"(attempt failed|delivery failed for good)"/;

export function expectCleanLog(relay) {
  const lines = relay.output().split("\n");
  expect(lines.filter((line) => /"level":"(warn|error)"/.test(line) && !EXPECTED_WARNINGS.test(line))).toEqual([]);
}

export async function whenReady(relay) {
  await eventually("the relay to be ready", async () => (await fetch(`${relay.url}/readyz`)).ok);
  return relay;
}

/** One database and data directory, with the relays and receivers that a test starts on them. */
export async function newDeployment(host) {
  const env = await freshSettings(host, { ANYHOOK_SWEEP_INTERVAL: "1s" });
  const relays = [];
  const receivers = [];
  return {
    env,
    url: `http://127.0.0.1:${env.PORT}`,
    /** Resolves when the relay serves, which may be while it migrates or while its database is away. */
    async launch(command, changes = {}) {
      const relay = await launch(command, { ...env, ...changes });
      relays.push(relay);
      return relay;
    },
    async start(command, changes = {}) {
      return whenReady(await this.launch(command, changes));
    },
    async newReceiver(respond) {
      const receiver = await startReceiver(respond);
      receivers.push(receiver);
      return receiver;
    },
    async remove() {
      // Not SIGKILL, which would leave workerd running.
      await Promise.all(relays.map((relay) => relay.signal("SIGTERM")));
      await Promise.all(receivers.map((receiver) => receiver.close()));
      rmSync(env.ANYHOOK_DATA_DIR, { recursive: true, force: true });
    },
  };
}
