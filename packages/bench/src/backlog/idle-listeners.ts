import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { healthyAccount, reportAnswers } from "./healthy.ts";
import { type Account, must, type Neighbour } from "./scene.ts";

/** `anyhook listen` resumes once, and then waits again and again. */
const WAIT_S = 28;
const FIRST_PULL = { resume: true, limit: 10, wait_s: 0 };
const LATER_PULL = { resume: false, limit: 10, wait_s: WAIT_S };

export const idleListeners: Neighbour = {
  about: "200 listeners with nothing to fetch",
  needsPostgres: true,
  async run(scene) {
    const hangUp = new AbortController();
    setMaxListeners(0, hangUp.signal);
    scene.defer(() => hangUp.abort());
    let failures = 0;

    async function listen({ api_key }: Account, destinationId: string): Promise<void> {
      const url = `${scene.relay.url}/api/v1/apps/webhooks/destinations/${destinationId}/pull`;
      const headers = { authorization: `Bearer ${api_key}` };
      for (let pull = FIRST_PULL; !hangUp.signal.aborted; pull = LATER_PULL) {
        const body = JSON.stringify(pull);
        const response = await fetch(url, { method: "POST", headers, body, signal: hangUp.signal });
        await response.text();
        if (!response.ok) throw new Error(`A pull answered ${response.status}.`);
      }
    }

    async function reportStatements(what: string, ms: number, atMost?: number): Promise<void> {
      const { statements, seconds } = await scene.countStatements(() => sleep(ms));
      scene.report({ what, value: statements / seconds, unit: "statements a second", atMost });
    }

    const healthy = await healthyAccount(scene);
    const listeners: [Account, string][] = [];
    while (listeners.length < scene.scaled(200)) {
      const account = await scene.newAccount();
      listeners.push([account, (await must(account, "POST", "/apps/webhooks/destinations", { pull: true })).added.id]);
    }
    await reportStatements("before they connect", scene.scaled(3000));

    for (const [account, id] of listeners) listen(account, id).catch(() => hangUp.signal.aborted || failures++);
    await sleep(5000);
    // One whole wait, so that each listener asks again once.
    await reportStatements("while they wait", scene.scaled(WAIT_S * 1000), 20);
    reportAnswers(scene, "healthy account", await healthy.during(() => sleep(scene.scaled(2000))), 1000);
    hangUp.abort();
    await reportStatements("after they disconnect", scene.scaled(4000), 20);
    scene.report({ what: "listeners that failed", value: failures, atMost: 0 });
  },
};
