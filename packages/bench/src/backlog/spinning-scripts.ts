import { setTimeout as sleep } from "node:timers/promises";
import { deliveryMs, healthyAccount, longest, reportAnswers } from "./healthy.ts";
import { fill } from "./load.ts";
import { must, type Neighbour } from "./scene.ts";

const scriptOf = (lines: string) => ({ code: `addHandler("transform", (request) => { ${lines} })` });

/** One that stops itself, one whose thread must be ended, and one that makes its engine start again. */
const RUNAWAYS = [
  "for (;;) {}",
  '"a".repeat(1e6).indexOf("a".repeat(5e5) + "b")',
  "const all = []; for (;;) all.push({})",
];

export const spinningScripts: Neighbour = {
  about: "One account has 30 destinations whose scripts never end, and 100 events waiting for each",
  async run(scene) {
    const transform = scriptOf("return { ...request, body: request.body.trim() }");
    const healthy = await healthyAccount(scene, { transform });
    const { url } = await scene.newReceiver(() => 200);
    const noisy = await scene.newAccount();
    const destinations = Array.from({ length: 30 }, (_, number) => ({
      url: `${url}/${number}`,
      transform: scriptOf(RUNAWAYS[number % RUNAWAYS.length] as string),
      enabled: false,
    }));
    await must(noisy, "PATCH", "/apps/webhooks", { destinations });
    await fill(noisy.inbound_url, scene.scaled(100));

    const resumed = { destinations: destinations.map((destination) => ({ ...destination, enabled: true })) };
    const probes = await healthy.during(async () => {
      await must(noisy, "PATCH", "/apps/webhooks", resumed);
      await sleep(scene.scaled(20_000));
    });
    const { events } = await must(noisy, "GET", "/events?status=retrying&limit=100");
    const ended = events.reduce((sum: number, event: { deliveryAttempts: number }) => sum + event.deliveryAttempts, 0);
    reportAnswers(scene, "healthy account", probes, 100);
    scene.report({
      what: "slowest transformed delivery",
      value: longest(probes, deliveryMs),
      unit: "ms",
      atMost: 2000,
    });
    scene.report({ what: "scripts that were ended meanwhile", value: ended });
  },
};
