import { watch } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { healthyAccount, reportAnswers } from "./healthy.ts";
import { post, startFlood } from "./load.ts";
import type { Neighbour } from "./scene.ts";

export const shortFreeze: Neighbour = {
  about: "Postgres is frozen for 1.5 s during a flood of 404s",
  needsPostgres: true,
  async run(scene) {
    const healthy = await healthyAccount(scene);
    const unknownUrl = `${(await scene.newAccount()).inbound_url}-unknown`;

    // A file is reported when it is made and again when it is removed.
    const spooledAtMs = new Map<string | null, number>();
    const watcher = watch(join(scene.relay.env.ANYHOOK_DATA_DIR as string, "spool/events"), (_, name) => {
      if (!spooledAtMs.has(name)) spooledAtMs.set(name, performance.now());
    });
    scene.defer(() => watcher.close());

    let thawedAtMs = 0;
    const probes = await healthy.during(async () => {
      const stop = startFlood(64, () => post(unknownUrl, "{}"));
      await sleep(500);
      thawedAtMs = await scene.freezePostgres(1500);
      await sleep(Math.max(scene.scaled(8000), 2000));
      await stop();
    });
    if (spooledAtMs.size === 0) throw new Error("Nothing was spooled during the freeze.");
    reportAnswers(scene, "healthy account", probes, 1000);
    const value = Math.max(...spooledAtMs.values(), thawedAtMs) - thawedAtMs;
    scene.report({ what: "from the thaw to the last spooled event", value, unit: "ms", atMost: 1000 });
  },
};
