import { quickstart, startReceiver } from "@anyhook/testkit";
import { expect, inject, onTestFinished, test } from "vitest";

test("one call gives a URL that relays an event", async () => {
  const receiver = await startReceiver();
  onTestFinished(receiver.close);
  const account = await quickstart(inject("relay").url, { destination_url: receiver.url });
  const id = await account.send("hello");
  const [request] = await receiver.received(1);
  expect(request.body.toString()).toBe("hello");
  expect(request.headers["x-anyhook-event-id"]).toBe(id);
});
