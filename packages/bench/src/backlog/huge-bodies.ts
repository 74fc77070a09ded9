import { setTimeout as sleep } from "node:timers/promises";
import { peakResidentMb } from "../processes.ts";
import { healthyAccount, reportAnswers } from "./healthy.ts";
import { post } from "./load.ts";
import { must, type Neighbour } from "./scene.ts";

const BODY_BYTES = 25 * 2 ** 20;
/** "A few times the body". Bodies that are freed but not yet collected count too. */
const MOST_GROWTH_MB = (10 * BODY_BYTES) / 1e6;

export const hugeBodies: Neighbour = {
  about: "25 MiB of JSON that is costly to parse",
  async run(scene) {
    const bytes = scene.scaled(BODY_BYTES) - 100;
    const bodies = {
      "empty objects": Buffer.from(`{"d":[${"{},".repeat(bytes / 3)}{}],"id":"1","kind":"wanted"}`),
      "nested arrays": Buffer.from(`{"d":${"[".repeat(bytes / 2)}${"]".repeat(bytes / 2)},"id":"2","kind":"wanted"}`),
    };
    const healthy = await healthyAccount(scene);
    const stripe = await scene.newAccount({ source: "stripe", provider_secrets: ["whsec_for_the_benchmark"] });
    const ruled = await scene.newAccount();
    const receiver = await scene.newReceiver(() => 200);
    const rules = { match: { kind: "wanted" }, order_key: "id" };
    await must(ruled, "POST", "/apps/webhooks/destinations", { url: receiver.url, ...rules });
    const beforeMb = peakResidentMb(scene.relay.pid);

    for (const [shape, body] of Object.entries(bodies)) {
      for (const [label, account, expected] of [
        [`${shape}, unsigned`, stripe, 401],
        [`${shape}, with match and order_key`, ruled, 200],
      ] as const) {
        const delivered = receiver.requests.length;
        const probes = await healthy.during(async () => {
          const status = await post(account.inbound_url, body, { "content-type": "application/json" });
          if (status !== expected) throw new Error(`${label}: ingest answered ${status}.`);
          if (status === 200) await receiver.received(delivered + 1);
          await sleep(200);
        });
        reportAnswers(scene, label, probes, 250);
      }
    }
    const grownMb = peakResidentMb(scene.relay.pid) - beforeMb;
    scene.report({ what: "growth of the relay's peak memory", value: grownMb, unit: "MB", atMost: MOST_GROWTH_MB });
  },
};
