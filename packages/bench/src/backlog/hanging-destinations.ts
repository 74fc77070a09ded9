import { setTimeout as sleep } from "node:timers/promises";
import { deliveryMs, healthyAccount, longest, type Probe, reportAnswers } from "./healthy.ts";
import { fill } from "./load.ts";
import { must, type Neighbour } from "./scene.ts";

const RETRY_MS = 1000;

const retryLateMs = ({ arrivalsMs: [first = 0, second = Number.POSITIVE_INFINITY] }: Probe) =>
  second - first - RETRY_MS;

export const hangingDestinations: Neighbour = {
  about: "150 accounts with 10 destinations that hang, and 20 events waiting for each",
  async run(scene) {
    const healthy = await healthyAccount(scene, { retry_schedule: [`${RETRY_MS}ms`] });
    const hanging = await scene.newReceiver(() => {});
    const destinations = Array.from({ length: 10 }, (_, number) => ({ url: `${hanging.url}/${number}` }));
    const urls: string[] = [];
    while (urls.length < scene.scaled(150)) {
      const account = await scene.newAccount();
      await must(account, "PATCH", "/apps/webhooks", { destinations });
      urls.push(account.inbound_url);
    }
    for (const url of urls) await fill(url, 20);

    const probes = await healthy.during(() => sleep(scene.scaled(10_000)), { perS: 10, failEvery: 5 });
    const retried = probes.filter(({ failsOnce }) => failsOnce);
    reportAnswers(scene, "healthy account", probes, 1000);
    scene.report({ what: "slowest fresh event", value: longest(probes, deliveryMs), unit: "ms", atMost: 2000 });
    scene.report({ what: "latest 1 s retry, late by", value: longest(retried, retryLateMs), unit: "ms", atMost: 2000 });
    scene.report({ what: "attempts that reached the hanging destinations", value: hanging.requests.length });
  },
};
