import { quickstart, startReceiver, startRelay, until } from "@anyhook/testkit";
import { expect, onTestFinished, test } from "vitest";

test("the Workers also run on the embedded database, and stop cleanly", async () => {
  const relay = await startRelay({ program: "edge" });
  const receiver = await startReceiver();
  onTestFinished(() => Promise.all([relay.remove(), receiver.close()]));
  const account = await quickstart(relay.url, { destination_url: receiver.url });
  await account.send(Buffer.from([0, 1, 255, 254]));
  expect((await receiver.received(1))[0].body).toEqual(Buffer.from([0, 1, 255, 254]));
  await until("the event to succeed", async () => (await account.api.get("/events?status=success")).body.events.length);
  expect(await relay.signal("SIGTERM")).toBe(0);
});
