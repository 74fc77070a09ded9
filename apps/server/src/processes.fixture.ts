import { rmSync } from "node:fs";
import { commandOf, freePort, freshSettings, launch, startReceiver } from "@anyhook/testkit";
import { inject } from "vitest";

export const postgresUrl = inject("postgresUrl");
export const EMBEDDED = { program: "node" };
export const POSTGRES = { program: "node", postgresUrl };

/** One database, any number of relay processes on it, and a receiver. All end with the test. */
export async function deployment({ onTestFinished }, host, overrides = {}) {
  const env = await freshSettings(host, overrides);
  const receiver = await startReceiver();
  const started = [];
  onTestFinished(async () => {
    await Promise.all([
      receiver.close(),
      ...started.map((relay) => relay.signal(host.program === "edge" ? "SIGTERM" : "SIGKILL")),
    ]);
    rmSync(env.ANYHOOK_DATA_DIR, { recursive: true, force: true });
  });

  async function start(changes = {}, args = []) {
    const relay = await launch(commandOf(host.program, ...args), { ...env, ...changes });
    started.push(relay);
    return relay;
  }
  return { env, receiver, start, startAnother: async (args) => start({ PORT: `${await freePort()}` }, args) };
}
