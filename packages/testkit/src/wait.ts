import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Waits until `probe` gives something truthy. The limit only ends a hang; it measures nothing. */
export async function until<Value>(
  what: string,
  probe: () => Value | Promise<Value>,
  limitMs = 45_000,
): Promise<NonNullable<Exclude<Value, false>>> {
  const giveUpAt = performance.now() + limitMs;
  for (let pauseMs = 10; performance.now() < giveUpAt; pauseMs = Math.min(pauseMs * 1.5, 200)) {
    const askedAt = performance.now();
    const value = await probe();
    if (value) return value as NonNullable<Exclude<Value, false>>;
    // A slow answer means a busy relay, which more questions would only slow further.
    await sleep(Math.max(pauseMs, Math.min(3 * (performance.now() - askedAt), 200)));
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
