import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Seeded } from "@anyhook/testkit";

/** The codes that each service's manual lists as passing. */
const CODES = { queues: [10250, 15000], r2: [10001, 10043, 10058] };
const FAILURES = ["fails", "fails", "fails", "works, but reports failure", "hangs, and then works"] as const;

export type Service = keyof typeof CODES;
export type Platform = Awaited<ReturnType<typeof startPlatform>>;

export interface Outcome {
  ending: "works" | "vanishes" | (typeof FAILURES)[number];
  code?: number;
}

/** Decides how each call to a queue or to R2 ends. `hidesFailedWrites` is the planted bug. */
export async function startPlatform(random: Seeded, hidesFailedWrites: boolean) {
  /** The part of each service's calls that go wrong. */
  const failing = { queues: 0, r2: 0 };
  const counts = { queues: 0, r2: 0, spooled: 0 };

  function outcomeOf(path: string): Outcome {
    const service = path.split("/")[1] as Service;
    const spools = path === "/r2/put/events";
    if (!random.chance(failing[service])) {
      if (spools) counts.spooled += 1;
      return { ending: "works" };
    }
    counts[service] += 1;
    if (spools && hidesFailedWrites) return { ending: "vanishes" };
    // A message is only a hint, so the relay must also bear one that is accepted and never arrives.
    const ending = random.pick(service === "queues" ? [...FAILURES, "vanishes"] : FAILURES);
    return { ending, code: random.pick(CODES[service]) };
  }

  const server = createServer({ keepAliveTimeout: 0 }, ({ url = "" }, response) =>
    response.end(JSON.stringify(outcomeOf(url))),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    failing,
    counts,
    async during(parts: Partial<typeof failing>, task: () => Promise<unknown>): Promise<void> {
      const usual = { ...failing };
      Object.assign(failing, parts);
      await task().finally(() => Object.assign(failing, usual));
    },
    close: () => server.close().closeAllConnections(),
  };
}
