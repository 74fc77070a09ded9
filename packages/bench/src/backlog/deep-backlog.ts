import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "@anyhook/testkit";
import { deliveryMs, healthyAccount } from "./healthy.ts";
import { fill } from "./load.ts";
import { type Account, must, type Neighbour } from "./scene.ts";

async function medianMs(account: Account, path: string): Promise<number> {
  const times: number[] = [];
  while (times.length < 7) {
    const startMs = performance.now();
    await must(account, "GET", path);
    times.push(performance.now() - startMs);
  }
  return percentile(times, 0.5);
}

export const deepBacklog: Neighbour = {
  about: "100,000 events wait for one destination that hangs",
  async run(scene) {
    const healthy = await healthyAccount(scene);
    async function reportDelay(label: string, atMost?: number): Promise<void> {
      const probes = await healthy.during(() => sleep(scene.scaled(10_000)), { perS: 100 });
      const value = percentile(probes.map(deliveryMs), 0.99);
      scene.report({ what: `${label}, 99th percentile of delivery`, value, unit: "ms", atMost });
    }
    await reportDelay("alone");

    const hanging = await scene.newReceiver(() => {});
    const backlogged = await scene.newAccount();
    const since = new Date().toISOString();
    // The longest timeout, so that its attempts hang throughout and no breaker opens.
    await must(backlogged, "POST", "/apps/webhooks/destinations", { url: hanging.url, timeout_s: 300 });
    await fill(backlogged.inbound_url, scene.scaled(100_000));
    await reportDelay("beside the backlog", 250);

    const paths = {
      log: "/events?app_slug=webhooks",
      "log by status": "/events?app_slug=webhooks&status=queued,failed",
      "log by a type that no event has": "/events?app_slug=webhooks&event_type=absent",
      chart: `/stats/events?app_slug=webhooks&since=${since}&until=${new Date().toISOString()}`,
      health: "/apps/webhooks/health",
    };
    for (const [name, path] of Object.entries(paths))
      scene.report({ what: `the backlogged app's ${name}`, value: await medianMs(backlogged, path), unit: "ms" });
  },
};
