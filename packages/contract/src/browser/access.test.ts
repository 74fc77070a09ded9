import { quickstart, startRelay, until } from "@anyhook/testkit";
import { expect, inject } from "vitest";
import { newAccount } from "../helpers.ts";
import {
  button,
  claim,
  errorBeside,
  expectAccessible,
  field,
  heading,
  link,
  newEmail,
  openWithKey,
  PASSWORD,
  sees,
  seesRows,
  submitCredentials,
  test,
} from "./harness.ts";

const host = inject("host");

test("one person claims two endpoints, switches between them, and signs in again at a link to one", async ({
  open,
}) => {
  const [shop, blog] = await Promise.all([newAccount({ name: "Shop" }), newAccount({ name: "Blog" })]);
  const orderId = await shop.send('{"type":"order.paid"}');
  await blog.send('{"type":"post.published"}');
  const email = newEmail();
  const page = await open({ refusals: [401] });
  await page.goto(shop.claim_url);
  await submitCredentials(page, "Create account", email);
  await claim(page);
  await page.goto(blog.claim_url);
  await field(page, "Revoke its existing API keys").check();
  await expectAccessible(page);
  await claim(page);
  await seesRows(page, ["post.published"]);
  expect([(await shop.api.get("/apps")).status, (await blog.api.get("/apps")).status]).toEqual([200, 401]);

  const [shopId] = await field(page, "Account").selectOption("Shop");
  await seesRows(page, ["order.paid"]);
  await link(page, "Settings").click();
  await field(page, "Current password").fill(PASSWORD);
  await field(page, "New password").fill("a newer password");
  await button(page, "Change password").click();
  await sees(page, /^Changed$/);
  await expectAccessible(page);

  await field(page, "Account").selectOption("Blog");
  await page.goto("/dashboard/usage?account=someone-else");
  await sees(page, "not one of yours. You are looking at Blog.");
  await button(page, "Sign out").click();
  await sees(page, "anyhook admin reset-password");
  await page.waitForURL("/dashboard");
  await page.goto(`/dashboard/events/${orderId}?account=${shopId}`);
  await submitCredentials(page, "Sign in", email);
  expect(await errorBeside(field(page, "Password"))).toMatch(/wrong/);
  await expectAccessible(page);
  await submitCredentials(page, "Sign in", email, "a newer password");
  await heading(page, "order.paid").waitFor();

  // Its name comes with its apps, and it cannot be deleted before that is known.
  const askedForApps = new Promise((resolve) => page.route("**/api/v1/apps", resolve, { times: 1 }));
  await page.goto("/dashboard/settings");
  await sees(page, "Delete this account");
  expect(await button(page, "Delete account").count()).toBe(0);
  await (await askedForApps).continue();
  await button(page, "Delete account").click();
  await field(page, "Type its name to confirm").fill("Shop");
  await button(page, "Delete everything").click();
  await seesRows(page, ["post.published"]);
  expect((await shop.ingest()).status).toBe(404);
});

test("the claim form's errors sit beside their fields, and a used or mistyped link says so", async ({ open }) => {
  const [first, second] = await Promise.all([newAccount(), newAccount()]);
  const email = newEmail();
  const page = await open({ refusals: [400, 404, 409, 422] });
  await page.goto(first.claim_url);
  await submitCredentials(page, "Create account", "ada@example");
  expect(await errorBeside(field(page, "Email"))).toMatch(/^Email must be an address/);
  expect(await field(page, "Password").inputValue()).toBe(PASSWORD);
  await submitCredentials(page, "Create account", email, "short");
  expect(await errorBeside(field(page, "Password"))).toMatch(/8 characters/);
  await expectAccessible(page);
  await submitCredentials(page, "Create account", email);
  await claim(page);

  await page.goto(first.claim_url);
  await heading(page, "This claim link has been used").waitFor();
  await expectAccessible(page);
  await page.goto(second.claim_url.slice(0, -3));
  await sees(page, "mistyped or cut short");

  await page.goto(second.claim_url);
  await button(page, "Sign out").click();
  await submitCredentials(page, "Create account", email);
  expect(await errorBeside(field(page, "Email"))).toMatch(/has signed up/);
  await button(page, "I already have an account").click();
  await button(page, "Sign in").click();
  await claim(page);
  expect(new Set(await field(page, "Account").locator("option").allTextContents()).size).toBe(2);
});

test("someone who signs up with no endpoint is led to make one", async ({ open }) => {
  const page = await open();
  await page.goto("/dashboard");
  await button(page, "I am new here").click();
  await submitCredentials(page, "Create account", newEmail());
  await heading(page, "You have no endpoint yet").waitFor();
  await expectAccessible(page);
  await link(page, "Make an endpoint").click();
  await button(page, "Create an endpoint").click();
  await button(page, "Send a sample event").click();
  await seesRows(page, ["hello.world"]);
});

test("someone with only the key gets a new claim link, which also works with a slash after it", async ({ open }) => {
  const account = await newAccount({ name: "Shop" });
  const page = await open();
  await openWithKey(page, account);
  await link(page, "Get a claim link to keep it").click();
  await expectAccessible(page);
  await button(page, "Get a new claim link").click();
  await heading(page, "Claim your endpoint").waitFor();
  expect(page.url()).not.toBe(account.claim_url);

  await page.goto(`${page.url()}/`);
  await submitCredentials(page, "Create account", newEmail());
  await claim(page);
  expect(await field(page, "Account").locator("option:checked").textContent()).toBe("Shop");
  expect((await account.api.get("/usage")).body.expires_at).toBeNull();
});

test("an expired claim link says so, and offers a new endpoint", async ({ open, skip, onTestFinished }) => {
  skip(!host, "needs a relay of its own");
  const relay = await startRelay(host, { ANYHOOK_QUICKSTART_TTL: "1s" });
  onTestFinished(relay.remove);
  const account = await quickstart(relay.url);
  await until("the account to expire", async () => (await account.api.get("/apps")).status === 401);
  const page = await open({ refusals: [410] });
  await page.goto(account.claim_url);
  await heading(page, "This claim link has expired").waitFor();
  expect(await link(page, "Make a new endpoint").getAttribute("href")).toBe("/");
});

test("where sign-up is closed, the front page says so and a claim link still works", async ({
  open,
  skip,
  onTestFinished,
}) => {
  skip(!host, "needs a relay of its own");
  const relay = await startRelay(host, { ANYHOOK_SIGNUP: "closed" });
  onTestFinished(relay.remove);
  const page = await open({ baseURL: relay.url });
  await page.goto("/");
  await sees(page, "Sign-up is closed");
  expect(await button(page, "Create an endpoint").count()).toBe(0);
  await link(page, "Sign in to your account").click();
  await field(page, "Email").waitFor();
  expect(await button(page, "I am new here").count()).toBe(0);

  await page.goto((await quickstart(relay.url, {}, relay.env.ANYHOOK_ADMIN_TOKEN)).claim_url);
  await submitCredentials(page, "Create account", newEmail());
  await claim(page);
  expect(await field(page, "Account").locator("option").allTextContents()).toEqual(["webhooks"]);
});
