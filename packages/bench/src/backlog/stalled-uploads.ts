import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { healthyAccount, reportAnswers } from "./healthy.ts";
import { post } from "./load.ts";
import type { Neighbour } from "./scene.ts";

const MIB = 2 ** 20;
const BYTES = Buffer.alloc(25 * MIB, "x");

/** Declares a length and sends only part of it. Resolves, once that part has left, with a way to hang up. */
function stall(url: string, declaredBytes: number, sentBytes: number): Promise<() => void> {
  const upload = request(url, { method: "POST", headers: { "content-length": declaredBytes }, agent: false });
  return new Promise((resolve) => {
    const stalled = () => resolve(() => upload.destroy());
    upload.on("error", stalled).on("response", stalled).write(BYTES.subarray(0, sentBytes), stalled);
  });
}

export const stalledUploads: Neighbour = {
  about: "uploads that declare 25, 25 and 14 MiB and then stall",
  async run(scene) {
    const healthy = await healthyAccount(scene);
    for (const accounts of [1, 6]) {
      for (const nearlyWhole of [false, true]) {
        const label = `${accounts} stalling ${nearlyWhole ? "before the last byte" : "after the first byte"}`;
        const urls: string[] = [];
        while (urls.length < accounts) urls.push((await scene.newAccount()).inbound_url);
        const hangUps: (() => void)[] = [];
        for (const bytes of [25 * MIB, 25 * MIB, 14 * MIB])
          for (const url of urls) hangUps.push(await stall(url, bytes, nearlyWhole ? bytes - 1 : 1));

        reportAnswers(scene, label, await healthy.during(() => sleep(scene.scaled(3000))), 1000);
        const own = await Promise.all(urls.map((url) => post(url, BYTES.subarray(0, 1000))));
        const refused = own.filter((status) => status !== 200).length;
        scene.report({ what: `${label}, their own events with no 200`, value: refused, atMost: 0 });
        for (const hangUp of hangUps) hangUp();
      }
    }
  },
};
