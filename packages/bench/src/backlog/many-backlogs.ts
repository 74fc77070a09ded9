import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "@anyhook/testkit";
import { deliveryMs, healthyAccount, longest } from "./healthy.ts";
import { fill } from "./load.ts";
import { must, type Neighbour } from "./scene.ts";

const DESTINATIONS_PER_APP = 50;
const EVENTS_PER_BACKLOG = 40;
const ANSWER_MS = 50;

export const manyBacklogs: Neighbour = {
  about: "one account drains 1,500 backlogs, beside a destination with max_concurrency 8",
  async run(scene) {
    const healthy = await healthyAccount(scene, { max_concurrency: 8 });
    const receiver = await scene.newReceiver(() => sleep(ANSWER_MS, 200));
    const account = await scene.newAccount();
    const destinations = (enabled: boolean) =>
      Array.from({ length: DESTINATIONS_PER_APP }, (_, number) => ({ url: `${receiver.url}/${number}`, enabled }));
    const slugs = Array.from({ length: scene.scaled(1500 / DESTINATIONS_PER_APP) }, (_, number) => `app${number}`);
    for (const name of slugs) {
      await must(account, "POST", "/apps", { name, destinations: destinations(false) });
      await fill(account.inbound_url.replace(/webhooks$/, name), EVENTS_PER_BACKLOG);
    }

    const alone = await healthy.during(() => sleep(scene.scaled(3000)));
    scene.report({ what: "alone, slowest delivery", value: longest(alone, deliveryMs), unit: "ms" });

    for (const slug of slugs) await must(account, "PATCH", `/apps/${slug}`, { destinations: destinations(true) });
    const total = slugs.length * DESTINATIONS_PER_APP * EVENTS_PER_BACKLOG;
    const drained = { before: receiver.requests.length, meanwhile: 0 };
    const probes = await healthy.during(async () => {
      const endMs = performance.now() + scene.scaled(15_000);
      while (receiver.requests.length < total && performance.now() < endMs) await sleep(50);
      drained.meanwhile = receiver.requests.length - drained.before;
    });
    scene.report({ what: "median delivery", value: percentile(probes.map(deliveryMs), 0.5), unit: "ms" });
    scene.report({ what: "slowest delivery", value: longest(probes, deliveryMs), unit: "ms", atMost: 250 });
    scene.report({ what: `drained meanwhile, of ${total}`, value: drained.meanwhile });
  },
};
