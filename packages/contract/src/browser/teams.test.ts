import { apiClient, quickstart, startRelay, until } from "@anyhook/testkit";
import { expect, inject } from "vitest";
import { startMailServer } from "../company/mail-server.ts";
import { answer, newAccount, newReceiver } from "../helpers.ts";
import { newKey } from "../team.ts";
import {
  button,
  claim,
  expectAccessible,
  field,
  heading,
  link,
  newEmail,
  openWithKey,
  PASSWORD,
  sees,
  submitCredentials,
  takeSecret,
  test,
} from "./harness.ts";

const host = inject("host");
const SCREENS = { "a phone": { width: 375, height: 740 }, "a desktop": { width: 1280, height: 720 } };

test.for([
  ["a desktop", "a phone"],
  ["a phone", "a desktop"],
])(
  "an owner on %s mails a colleague on %s, who signs up, replays as operate, and is removed",
  async ([ownerScreen, colleagueScreen], { open, skip, onTestFinished }) => {
    skip(!host, "needs a relay of its own");
    const mail = await startMailServer();
    onTestFinished(mail.close);
    const relay = await startRelay(host, {
      ANYHOOK_SIGNUP: "closed",
      ANYHOOK_SMTP_URL: mail.url,
      ANYHOOK_MAIL_FROM: "relay@example.com",
    });
    onTestFinished(relay.remove);
    const receiver = await newReceiver();
    const shop = await quickstart(
      relay.url,
      { name: "Shop", destination_url: receiver.url },
      relay.env.ANYHOOK_ADMIN_TOKEN,
    );
    const eventId = await shop.send('{"type":"order.paid"}');
    const email = newEmail();
    const owner = await open({ baseURL: relay.url, viewport: SCREENS[ownerScreen] });
    const colleague = await open({ baseURL: relay.url, viewport: SCREENS[colleagueScreen], refusals: [400, 404] });

    await owner.goto(shop.claim_url);
    await submitCredentials(owner, "Create account", newEmail());
    await claim(owner);
    await link(owner, "Members").click();
    await button(owner, "Invite someone").click();
    await field(owner, "Email").fill(email);
    await field(owner, "Role").selectOption("operate");
    await field(owner, "Apps").selectOption("some");
    await field(owner, "Shop").check();
    await button(owner, "Invite").click();
    await takeSecret(owner);
    const inviteUrl = (await mail.read(email)).link;

    // A refused sign-up does not spend the invitation's one, and a second is refused.
    const signUp = (password) =>
      fetch(`${relay.url}/api/auth/sign-up/email`, {
        method: "POST",
        headers: { "x-anyhook-claim-token": inviteUrl.split("/").pop() },
        body: JSON.stringify({ email: newEmail(), password }),
      });
    expect((await signUp("short")).status).toBe(400);
    await colleague.goto(inviteUrl);
    await sees(colleague, "Join Shop as Operate, for shop.");
    await submitCredentials(colleague, "Create account", email);
    await button(colleague, "Accept invitation").waitFor();
    expect((await signUp(PASSWORD)).status).toBe(403);
    await button(colleague, "Accept invitation").click();
    await heading(colleague, "Events").waitFor();
    expect(await link(colleague, "Members").count()).toBe(0);

    await colleague.goto(`/dashboard/events/${eventId}`);
    await button(colleague, "Replay").click();
    await button(colleague, "Send it even if delivered").click();
    await button(colleague, "Send").click();
    await until("the replay", () => receiver.requests.length === 2);
    await colleague.goto("/dashboard/apps/shop");
    await button(colleague, "Pause").waitFor();
    expect(await colleague.getByRole("button", { name: /Edit|Remove|Add destination|Save|Delete/ }).count()).toBe(0);
    await sees(colleague, "Changing them needs the role Configure.");
    const asColleague = (method, path, data) =>
      colleague.request.fetch(`/api/v1${path}`, { method, data, headers: { origin: relay.url } });
    const [destination] = answer(await shop.api.get("/apps/shop")).app.destinations;
    const moved = await asColleague("PATCH", `/apps/shop/destinations/${destination.id}`, {
      url: `${receiver.url}/moved`,
    });
    expect([moved.status(), (await moved.json()).error]).toEqual([403, "forbidden"]);

    // Only an owner makes keys, so theirs dates from a time as one.
    const member = `/members/${answer(await shop.api.get("/members")).members[1].id}`;
    answer(await shop.api.patch(member, { role: "owner" }));
    const theirKey = apiClient(
      relay.url,
      (await (await asColleague("POST", "/api-keys", { scope: "operate" })).json()).api_key,
    );
    answer(await shop.api.patch(member, { role: "operate" }));
    answer(await theirKey.get("/apps"));

    await link(owner, "Audit").click();
    await owner.getByRole("listitem").filter({ hasText: "event.replay" }).filter({ hasText: email }).waitFor();
    await button(owner, "Verify").click();
    await sees(owner, "The log is intact");
    await expectAccessible(owner);

    await link(owner, "Members").click();
    await button(owner, "Remove").waitFor();
    await expectAccessible(owner);
    await button(owner, "Remove").click();
    await button(owner, "Remove member").click();
    await heading(colleague, "You have no endpoint yet").waitFor();
    expect((await theirKey.get("/apps")).status).toBe(401);
    await link(colleague, "Settings").click();
    await field(colleague, "Current password").waitFor();
  },
);

test("a form outlasts its session, a new key stays in sight, and signing out drops the tab's key", async ({ open }) => {
  const page = await open({ refusals: [401, 409] });
  const email = newEmail();
  await page.goto("/");
  await button(page, "Create an endpoint").click();
  await sees(page, "unless you claim it");
  const claimPath = await link(page, "Claim it to keep it").getAttribute("href");
  // As in another tab, which this one knows nothing of.
  const credentials = { data: { email, password: PASSWORD } };
  await page.request.post("/api/auth/sign-up/email", credentials);
  await page.request.post(`/api/v1${claimPath.replace("claim", "claims")}`);

  await page.goto("/dashboard/keys");
  await field(page, "Account").selectOption("webhooks");
  // Another tab chooses the other account, and this one stays with its own.
  await page.evaluate(`localStorage.setItem("anyhook.account", '"key"')`);
  await page.reload();
  expect(await field(page, "Account").locator("option:checked").textContent()).toBe("webhooks");
  await button(page, "New API key").click();
  await field(page, "Name").fill("Typed before");
  await field(page, "Access").selectOption("operate");
  await field(page, "Expires").selectOption("30");
  await page.context().clearCookies();
  await field(page, "Name").press("Enter");
  await heading(page, "Your session has ended").waitFor();
  await submitCredentials(page, "Sign in", email);
  await sees(page, "shown only this once");
  await page.keyboard.press("Enter");
  await takeSecret(page);
  await page
    .getByRole("row")
    .filter({ hasText: /Typed before.*Operate · All apps.*Until/ })
    .waitFor();
  await expectAccessible(page);

  await button(page, "Sign out").click();
  await heading(page, "Welcome to anyhook-relay").waitFor();
});

test("the claim link outlives its key, and the front page says when the endpoint is gone", async ({ open }) => {
  const page = await open({ refusals: [401, 404, 410] });
  await page.goto("/");
  await button(page, "Create an endpoint").click();
  await heading(page, "Your endpoint is live").waitFor();
  const { apiKey } = JSON.parse(await page.evaluate('sessionStorage.getItem("anyhook.key")'));
  const call = async (method, path, key = apiKey) =>
    (await page.request.fetch(`/api/v1${path}`, { method, headers: { authorization: `Bearer ${key}` } })).text();
  const [{ id }] = JSON.parse(await call("GET", "/api-keys")).keys;
  const spare = JSON.parse(await call("POST", "/api-keys")).api_key;

  await call("PATCH", `/api-keys/${id}/revoke`);
  await sees(page, /The endpoint that you made here will be deleted in/);
  await link(page, "Claim it to keep it").waitFor();
  await call("DELETE", "/account", spare);
  await page.reload();
  await sees(page, /was deleted.*Make a new one/);
  await button(page, "Create an endpoint").waitFor();
});

test("monitor is shown an event's fate, and nothing that it cannot use", async ({ open }) => {
  const account = await newAccount();
  await account.addDestination({ kind: "pull" });
  const id = await account.send('{"type":"order.paid"}');
  const page = await open();
  await openWithKey(page, await newKey(account, { scope: "monitor" }), `/dashboard/events/${id}`);
  await heading(page, "order.paid").waitFor();
  expect(await page.getByRole("main").getByRole("button").allTextContents()).toEqual([]);
  const sections = await page.getByRole("navigation").getByRole("link").allTextContents();
  expect(sections).toEqual(["Events", "Apps", "Alerts", "Usage", "Settings", "OpenAPI"]);
});
