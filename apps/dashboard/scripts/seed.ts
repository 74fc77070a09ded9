import { createHmac, randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { quickstart, startReceiver, until } from "@anyhook/testkit";

const SECRET = "whsec_screenshot";
const TYPES = ["payment_intent.succeeded", "invoice.paid", "checkout.session.completed", "charge.refunded"];
export const TRAFFIC_S = 80;
export const OUTAGE_S = { from: 46, to: 62 };
/** Fewer than open the breaker, which would hold the events that the picture shows as failed. */
const MOST_FAILURES_IN_A_ROW = 12;

function stripeRequest(type: string | undefined) {
  const created = Math.floor(Date.now() / 1000);
  const object = { id: `pi_${randomBytes(9).toString("hex")}`, amount: 4200, currency: "eur", livemode: false };
  const body = JSON.stringify({ id: `evt_${randomBytes(9).toString("hex")}`, type, created, data: { object } });
  const digest = createHmac("sha256", SECRET).update(`${created}.${body}`).digest("hex");
  return { body, headers: { "content-type": "application/json", "stripe-signature": `t=${created},v1=${digest}` } };
}

/** Sends made-up Stripe events through a real relay, in real time, to a handler that breaks for a while. */
export async function seed(relayUrl: string) {
  const startMs = Math.ceil(Date.now() / 1000) * 1000 + 1000;
  let failuresInARow = 0;
  const receiver = await startReceiver(async ({ headers }, response) => {
    const second = (Date.parse(`${headers["x-anyhook-received-at"]}`) - startMs) / 1000;
    await sleep(20 + Math.random() * 90);
    const broken = second >= OUTAGE_S.from && second < OUTAGE_S.to;
    failuresInARow = broken && failuresInARow < MOST_FAILURES_IN_A_ROW ? failuresInARow + 1 : 0;
    if (failuresInARow === 0) return 200;
    response.writeHead(500).end("TypeError: Cannot read properties of undefined (reading 'customer')");
  });
  const fields = { name: "Shop payments", source: "stripe", provider_secrets: [SECRET] };
  const account = await quickstart(relayUrl, { ...fields, destination_url: `${receiver.url}/webhooks` });

  for (let second = 0; second < TRAFFIC_S; second++) {
    await sleep(Math.max(startMs + second * 1000 - Date.now(), 0));
    const count = 6 + 3 * Math.sin(second / 7) + Math.random() * 4;
    for (let sent = 0; sent < count; sent++) {
      const { body, headers } = stripeRequest(TYPES[Math.floor(Math.random() ** 1.5 * TYPES.length)]);
      await account.send(body, headers);
    }
  }
  await until("every delivery to end", async () => {
    const { body } = await account.api.get("/events?status=queued,retrying,circuit_open");
    return body.events.length === 0;
  });
  return { account, receiver, startMs };
}
