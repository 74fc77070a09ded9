import { expect } from "vitest";
import { newAccount } from "../helpers.ts";
import { newStandIn } from "../stand-ins.ts";
import { button, expectAccessible, field, openWithKey, sees, test, unfold } from "./harness.ts";

test("an app's page connects to a provider, recovers an event, and disconnects", async ({ open }) => {
  const [account, stripe] = await Promise.all([newAccount(), newStandIn("stripe")]);
  const page = await open({ refusals: [400, 404] });
  await openWithKey(page, account, `/dashboard/apps/${account.app_slug}#connect`);
  const card = page.locator("#connect");
  await sees(card, "Webhook Endpoints: Write");
  await unfold(page, "Events and server");
  await field(card, "Server address").fill(stripe.url);
  await field(card, "Stripe key").fill("rk_test_mistyped");
  await button(card, "Connect Stripe").click();
  await sees(card, "Stripe answered 401");
  await expectAccessible(page);

  await field(card, "Stripe key").fill(stripe.key);
  await field(card, "Recover events that never arrive").check();
  await button(card, "Connect Stripe").click();
  await sees(card, "Connected to Stripe.");
  expect(stripe.hooks).toMatchObject([{ url: account.inbound_url }]);

  await sees(card, "Not checked against Stripe yet");
  await stripe.emit("invoice.paid", { isLost: true });
  await button(card, "Check now").click();
  await sees(card, /Checked against Stripe up to .*\d\d:\d\d; 1 recovered/);
  stripe.key = "revoked";
  await button(card, "Check now").click();
  await sees(card, "Stripe refuses the key");
  await expectAccessible(page);

  await button(card, "Disconnect").click();
  await button(page.getByRole("dialog"), "Disconnect").click();
  await sees(card, "Give a key");
  await page.goto(`/dashboard/events/${(await account.events())[0].id}`);
  await sees(page, "Recovered");
});
