import { setTimeout as sleep } from "node:timers/promises";
import { deliveryMs, healthyAccount, longest, reportAnswers } from "./healthy.ts";
import type { Neighbour } from "./scene.ts";

export const longFreeze: Neighbour = {
  about: "Postgres is frozen for 36 s, which is longer than a statement may take",
  needsPostgres: true,
  async run(scene) {
    const healthy = await healthyAccount(scene);
    let thawedAtMs = 0;
    const probes = await healthy.during(async () => {
      await sleep(1000);
      thawedAtMs = await scene.freezePostgres(scene.scaled(36_000));
    });
    reportAnswers(scene, "healthy account", probes, 1000);
    const acknowledged = probes.filter(({ status }) => status === 200);
    const value = longest(acknowledged, (probe) => probe.dueMs + deliveryMs(probe) - thawedAtMs);
    scene.report({ what: "from the thaw to the last event", value, unit: "ms", atMost: 10_000 });
  },
};
