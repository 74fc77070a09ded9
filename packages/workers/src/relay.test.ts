import { urlRefusal } from "@anyhook/core";
import { ENCRYPTION_KEY } from "@anyhook/testkit";
import { afterEach, expect, test, vi } from "vitest";
import { duringRequest } from "./after-answer.ts";
import { createRelay } from "./relay.ts";

const SETTINGS = {
  DATABASE_URL: "postgres://relay:password@database.invalid/relay",
  ANYHOOK_ENCRYPTION_KEY: ENCRYPTION_KEY,
  ANYHOOK_PUBLIC_URL: "https://relay.test",
  ANYHOOK_LOG_LEVEL: "error",
};

afterEach(() => vi.useRealTimers());

test.each(["https://203.0.114.7/", "https://3405804039:8443/", "https://[2606:4700::1]/", "http://10.0.0.1/"])(
  "on Cloudflare, %s is refused as a destination, whatever the settings allow",
  (url) => {
    const { settings } = createRelay({ ...SETTINGS, ANYHOOK_ALLOW_PRIVATE_DESTINATIONS: "true" });
    expect(urlRefusal(url, settings)).toContain("cannot send to an IP address");
    expect(urlRefusal("https://shop.example.com/", settings)).toBeNull();
  },
);

test.each([
  ["is slow", [20_000, 20_000], 20_000],
  ["hangs once", [60_000, 10], 1010],
  ["is slow, and its repeat fails", [5000, "fails"], 5000],
  ["always hangs", [60_000, 60_000], 26_000],
])("when a send %s, the answer does not wait and the request is kept running", async (_, tries, keptMs) => {
  vi.useFakeTimers({ now: 0 });
  const sendBatch = vi.fn(async () => {
    const ms = tries[sendBatch.mock.calls.length - 1];
    if (ms === "fails") throw new Error("Queue is overloaded. (10250)");
    await new Promise((resolve) => setTimeout(resolve, ms));
  });
  const relay = createRelay({ ...SETTINGS, FIRST_QUEUE: { sendBatch } });
  const endings = [];
  const context = { waitUntil: (task) => task.then(() => endings.push(Date.now())) };
  await duringRequest(context, () => relay.wake([{ kind: "destination", id: "one" }]));
  await vi.runAllTimersAsync();
  expect(endings).toEqual([keptMs]);
  expect(sendBatch).toHaveBeenCalledTimes(2);
});
