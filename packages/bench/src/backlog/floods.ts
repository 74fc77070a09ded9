import { createHmac, randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { cpuMs } from "../processes.ts";
import { healthyAccount, reportAnswers } from "./healthy.ts";
import { post, startFlood } from "./load.ts";
import { must, type Neighbour } from "./scene.ts";

const CONNECTIONS = 256;
const SECRET = "a-secret-for-the-benchmark";
const BODY = JSON.stringify({ action: "opened", text: randomBytes(500).toString("hex") });

const signedWith = (secret: string) => ({
  "x-github-event": "issues",
  "x-hub-signature-256": `sha256=${createHmac("sha256", secret).update(BODY).digest("hex")}`,
});

export const floods: Neighbour = {
  about: `${CONNECTIONS} connections of requests that are refused, against as many of valid events`,
  needsPostgres: true,
  async run(scene) {
    const healthy = await healthyAccount(scene);
    const newGithubApp = () => scene.newAccount({ source: "github", provider_secrets: [SECRET] });
    const [valid, forged, deleted] = [await newGithubApp(), await newGithubApp(), await newGithubApp()];
    await must(deleted, "DELETE", "/apps/webhooks");
    const [right, wrong] = [signedWith(SECRET), signedWith("another secret")];
    const unknownUrl = () => `${scene.relay.url}/in/${randomBytes(12).toString("hex")}/webhooks`;

    /** What a flood costs for each 1,000 of its requests. The healthy account's own events are included. */
    async function measure(label: string, send: () => Promise<number>, expected: number, barMs?: number) {
      let statuses: number[] = [];
      const cpuBeforeMs = cpuMs(scene.relay.pid);
      const { statements } = await scene.countStatements(async () => {
        const stop = startFlood(CONNECTIONS, send);
        const probes = await healthy.during(
          async () => {
            await sleep(scene.scaled(6000));
            statuses = await stop();
          },
          { perS: 10 },
        );
        reportAnswers(scene, label, probes, 1000);
      });
      const thousands = statuses.length / 1000;
      const cpu = (cpuMs(scene.relay.pid) - cpuBeforeMs) / thousands;
      const others = statuses.filter((status) => status !== expected && status !== 429).length;
      scene.report({
        what: `${label}, answers but ${expected} or 429 of ${statuses.length}`,
        value: others,
        atMost: 0,
      });
      scene.report({ what: `${label}, statements for 1,000`, value: statements / thousands });
      scene.report({ what: `${label}, the relay's CPU for 1,000`, value: cpu, unit: "ms", atMost: barMs });
      return cpu;
    }

    const barMs = await measure("valid events", () => post(valid.inbound_url, BODY, right), 200);
    await measure("a deleted app", () => post(deleted.inbound_url, BODY, right), 404, barMs);
    await measure("random unknown apps", () => post(unknownUrl(), BODY, right), 404, barMs);
    await measure("wrong signatures", () => post(forged.inbound_url, BODY, wrong), 401, barMs);

    const stop = startFlood(CONNECTIONS, () => post(deleted.inbound_url.replace(/webhooks$/, "new"), BODY));
    await sleep(200);
    await must(deleted, "POST", "/apps", { name: "new" });
    const status = await post(deleted.inbound_url.replace(/webhooks$/, "new"), BODY);
    await stop();
    scene.report({
      what: "first events refused by an app made under a flood",
      value: Number(status !== 200),
      atMost: 0,
    });
  },
};
