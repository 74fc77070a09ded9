import { createHmac } from "node:crypto";
import { apiClient, until } from "@anyhook/testkit";
import { expect } from "vitest";
import { answer, expectSignedWith, newAccount, newReceiver, relay } from "../helpers.ts";
import {
  button,
  errorBeside,
  expectAccessible,
  field,
  heading,
  link,
  openWithKey,
  rowsOf,
  sees,
  takeSecret,
  test,
  unfold,
} from "./harness.ts";

test("a destination is added past its form's errors, rotated, timed and removed", async ({ open }) => {
  const [account, receiver] = await Promise.all([newAccount(), newReceiver()]);
  const page = await open({ refusals: [400] });
  await openWithKey(page, account, `/dashboard/apps/${account.app_slug}`);
  await button(page, "Add destination").click();
  await field(page, "URL").fill("not a url");
  await unfold(page, "Filters", "Limits and order", "Timeout and retries", "Headers and signature");
  await field(page, "Timeout").fill("9999");
  await field(page, "Extra headers").fill("X-Team: a: b");
  await button(page, "Add").click();
  expect(await errorBeside(field(page, "URL"))).toMatch(/^URL is refused/);
  await expectAccessible(page);
  await field(page, "URL").fill(receiver.url);
  await button(page, "Add").click();
  expect(await errorBeside(field(page, "Timeout"))).toBe("Timeout must be at most 60 on the free plan. ");
  await field(page, "Timeout").fill("20");
  await button(page, "Add").click();
  const firstSecret = await takeSecret(page);

  await button(page, "Edit").click();
  await field(page, "Timeout").fill("30");
  const path = `${account.appPath}/destinations/${(await account.app()).destinations[0].id}`;
  answer(await account.api.patch(path, { url: `${receiver.url}/moved` }));
  await button(page, "Save").click();
  await sees(page, "30 s timeout");
  expect((await account.app()).destinations[0].url).toBe(`${receiver.url}/moved`);

  const rotations = [];
  await page.route("**/rotate-secret", (route) => rotations.push(route));
  await button(page, "Rotate secret").click();
  await button(page, "Rotate").click();
  await until("the request", () => rotations.length > 0);
  await button(page, "Cancel").click({ force: true });
  await button(page, "Close").click();
  await page.keyboard.press("Escape");
  await rotations[0].continue();
  const secondSecret = await takeSecret(page);

  await button(page, "Check timeouts").click();
  await sees(page, "two real, signed test requests");
  expect(receiver.requests).toEqual([]);
  receiver.respond = () => (receiver.requests.length === 1 ? 500 : 200);
  await button(page, "Send two requests").click();
  await sees(page, "Second, warm");
  expect(await rowsOf(page).filter({ hasText: "Twilio" }).textContent()).toBe("Twilio15 sFailedIn time");
  await sees(rowsOf(page).filter({ hasText: "Stripe" }), "~10 s");
  expect(receiver.requests).toHaveLength(2);
  expectSignedWith(receiver.requests[0], firstSecret, secondSecret);
  expect(receiver.requests[0].headers["x-team"]).toBe("a: b");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.locator("button:focus", { hasText: "Check timeouts" }).waitFor();

  await button(page, "Remove").click();
  await button(page, "Remove destination").click();
  await sees(page, "None yet");
});

test("an app is made for a provider, and an event rejected under a wrong secret is released", async ({ open }) => {
  const account = await newAccount();
  const page = await open({ refusals: [400] });
  await openWithKey(page, account, "/dashboard/apps");
  await expectAccessible(page);
  await button(page, "New app").click();
  await field(page, "Name").fill("Payments");
  await field(page, "Search senders").fill("no such sender");
  await sees(page, /^No provider has that name/);
  await field(page, "Search senders").fill("whats app");
  await expectAccessible(page);
  await button(page, "Meta (WhatsApp, Facebook, Instagram)").click();
  expect(await field(page, "Provider").inputValue()).toBe("meta");
  await field(page, "Search senders").fill("STRIP");
  await page.keyboard.press("Enter");
  expect(await field(page, "Provider").inputValue()).toBe("stripe");
  await field(page, "Provider secret").fill("sk_not_a_signing_secret");
  await button(page, "Create app").click();
  expect(await errorBeside(field(page, "Provider secret"))).toMatch(/starts with whsec_/);
  await field(page, "Provider secret").fill("whsec_wrong");
  await button(page, "Create app").dblclick();
  await heading(page, "Inbound URL").waitFor();

  const [body, seconds] = ['{"id":"evt_1","type":"invoice.paid"}', Math.floor(Date.now() / 1000)];
  const digest = createHmac("sha256", "whsec_right").update(`${seconds}.${body}`).digest("hex");
  const request = { method: "POST", body, headers: { "stripe-signature": `t=${seconds},v1=${digest}` } };
  expect((await fetch(await page.locator("code").first().textContent(), request)).status).toBe(401);
  await link(page, "View events").click();
  await rowsOf(page).getByRole("link").click();
  await link(page, "Check the provider secret").click();
  await field(page, "Provider secret").fill("whsec_right");
  await button(page, "Save provider").click();
  await sees(page, /^Saved$/);
  await button(page, "Recheck rejected events").click();
  await sees(page, "1 rejected event now accepted");
  await expectAccessible(page);

  await field(page, "Duplicate key").fill("data.id");
  await field(page, "Allowed addresses").fill("127.0.0.1\n192.0.2.0/33");
  await field(page, "Split batches into events").check();
  await field(page, "Path of the list").fill("data.events");
  await field(page, "Reply body").fill("thank\nyou");
  await button(page, "Save sender options").click();
  expect(await errorBeside(field(page, "Allowed addresses"))).toMatch(/item 2 must be an IP address/);
  await field(page, "Allowed addresses").fill("127.0.0.1\n192.0.2.0/24");
  await button(page, "Save sender options").click();
  await page
    .locator("form", { has: field(page, "Reply body") })
    .getByText("Saved")
    .waitFor();
  expect((await account.api.get("/apps/payments")).body.app).toMatchObject({
    dedupeKey: "data.id",
    split: "data.events",
    allowedAddresses: ["127.0.0.1", "192.0.2.0/24"],
    reply: { status: 200, content_type: "text/plain", body: "thank\nyou" },
  });

  await unfold(page, "More options");
  await field(page, "Second secret").fill("whsec_second");
  await button(page, "Save provider").click();
  expect(await errorBeside(field(page, "Provider secret"))).toMatch(/^Enter this one too/);
  await field(page, "Provider").selectOption("");
  await button(page, "Save provider").click();
  expect(await errorBeside(field(page, "Remove the saved secrets"))).toMatch(/^Tick this/);

  await button(page, "data.object.customer").click();
  await button(page, "Save search keys").click();
  await sees(page, /^Indexed$/);
  answer(await account.api.patch("/apps/payments", { name: "Renamed elsewhere" }));
  await field(page, "Slug").fill("billing");
  await field(page, "Expect an event every").fill("6h");
  await button(page, "Save settings").click();
  await page.waitForURL("**/dashboard/apps/billing");
  expect(answer(await account.api.get("/apps")).apps.filter(({ source }) => source)).toMatchObject([
    { name: "Renamed elsewhere", providerSecretCount: 1, searchKeys: ["data.object.customer"], expectEvery: "6h" },
  ]);
  await button(page, "Delete app").click();
  await field(page, "Type billing to confirm").fill("billing");
  await button(page, "Delete app and events").click();
  await heading(page, "Apps").waitFor();
  expect((await account.api.get("/apps/billing")).status).toBe(404);
});

test("an API key is shown once and revoked, and usage is counted", async ({ open }) => {
  const account = await newAccount();
  const page = await open({ refusals: [401] });
  await page.goto("/dashboard/keys");
  await unfold(page, "Use an API key instead");
  await field(page, "API key").fill(account.api_key);
  await button(page, "Open the dashboard").click();
  await button(page, "New API key").click();
  await field(page, "Name").fill("Reports");
  await field(page, "Access").selectOption("read");
  await button(page, "Create key").click();
  const api = apiClient(relay.url, await takeSecret(page));
  expect([(await api.get("/apps")).status, (await api.post("/apps", { name: "no" })).status]).toEqual([200, 403]);
  await button(rowsOf(page).filter({ hasText: "Reports" }), "Revoke").click();
  await button(page, "Revoke key").click();
  await sees(page, /^Revoked$/);
  expect((await api.get("/apps")).status).toBe(401);
  await expectAccessible(page);

  await link(page, "Usage").click();
  await heading(page, "The free plan").waitFor();
  expect(await page.getByRole("progressbar", { name: "Apps" }).getAttribute("aria-valuenow")).toBe("1");
  await expectAccessible(page);

  await link(page, "API keys").click();
  await button(page, "Revoke").click();
  await button(page, "Revoke key").click();
  await sees(page, "The API key that this tab held no longer works");
});
