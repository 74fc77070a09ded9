import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { quickstart, until } from "@anyhook/testkit";

/** Posts distinct bodies from several connections until stopped, and remembers which were acknowledged. */
export function startLoad(urls) {
  const acknowledged = new Map();
  let running = true;
  async function post(url) {
    while (running) {
      const body = randomUUID().repeat(20);
      const response = await fetch(url, { method: "POST", body }).catch(() => null);
      if (response?.status === 200) acknowledged.set(response.headers.get("x-anyhook-event-id"), body);
      await response?.arrayBuffer().catch(() => null);
      if (!response?.ok) await sleep(50);
    }
  }
  const senders = Array.from({ length: 8 }, (_, index) => post(urls[index % urls.length]));
  return {
    acknowledged,
    more(count) {
      const target = acknowledged.size + count;
      return until(`${count} more acknowledgements`, () => acknowledged.size >= target);
    },
    stop() {
      running = false;
      return Promise.all(senders);
    },
  };
}

export async function shortLeaseAccount(relay, receiver) {
  const account = await quickstart(relay.url);
  await account.api.post(`/apps/${account.app_slug}/destinations`, { url: receiver.url, timeout_s: 2 });
  return account;
}

export async function expectAllDelivered(expect, account, receiver, acknowledged) {
  const unfinished = async () =>
    (await account.api.get("/events?status=queued,retrying,failed&limit=1")).body.events.length;
  await until("every event to succeed", async () => (await unfinished()) === 0, 90_000);
  const arrived = new Map(
    receiver.requests.map(({ headers, body }) => [headers["x-anyhook-event-id"], body.toString()]),
  );
  expect([...acknowledged].filter(([id, body]) => arrived.get(id) !== body)).toEqual([]);
}

export const QUICK_RETRIES = { ANYHOOK_RETRY_SCHEDULE: "1s" };
