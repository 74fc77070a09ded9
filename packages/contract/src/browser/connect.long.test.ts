import { expect } from "vitest";
import { newAccount } from "../helpers.ts";
import { newStandIn } from "../stand-ins.ts";
import { button, expectAccessible, field, openWithKey, sees, test, unfold } from "./harness.ts";

test("an app's page connects to a provider, recovers an event, and disconnects", async ({ open }) => {
  const [account, paddle] = await Promise.all([newAccount(), newStandIn("paddle")]);
  const page = await open({ refusals: [400, 404] });
  await openWithKey(page, account, `/dashboard/apps/${account.app_slug}#connect`);
  const card = page.locator("#connect");
  await sees(card, "Webhook Endpoints: Write");
  await field(card, "Connect to").selectOption("paddle");
  await sees(card, "Notification settings: Write");
  await unfold(page, "Events and server");
  await field(card, "Server address").fill(paddle.url);
  await field(card, "Paddle key").fill("pdl_sdbx_mistyped");
  await button(card, "Connect Paddle").click();
  await sees(card, "Paddle answered 401");
  await expectAccessible(page);

  await field(card, "Paddle key").fill(paddle.key);
  await field(card, "Recover events that never arrive").check();
  await button(card, "Connect Paddle").click();
  await sees(card, "Connected to Paddle.");
  expect(paddle.hooks).toMatchObject([{ url: account.inbound_url }]);

  await sees(card, "Not checked against Paddle yet");
  await paddle.emit("customer.created", { isLost: true });
  await button(card, "Check now").click();
  await sees(card, /Checked against Paddle up to .*\d\d:\d\d; 1 recovered/);
  paddle.key = "revoked";
  await button(card, "Check now").click();
  await sees(card, "Paddle refuses the key");
  await expectAccessible(page);

  await button(card, "Disconnect").click();
  await button(page.getByRole("dialog"), "Disconnect").click();
  await sees(card, "Give a key");
  await page.goto(`/dashboard/events/${(await account.events())[0].id}`);
  await sees(page, "Recovered");
});
