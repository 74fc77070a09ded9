import { expect } from "vitest";
import {
  answer,
  comeBackInAnHour,
  eventIdOf,
  expectSignedWith,
  JSON_TYPE,
  newAccount,
  newReceiver,
  newRoute,
} from "../helpers.ts";
import {
  button,
  errorBeside,
  expectAccessible,
  field,
  heading,
  link,
  openWithKey,
  sees,
  seesRows,
  takeSecret,
  test,
  unfold,
} from "./harness.ts";

const BREAKER_THRESHOLD = 20;
const HUGE_ID = "9223372036854775807";
const appPageOf = (account) => `/dashboard/apps/${account.app_slug}`;

test("options are saved past an error, read back and cleared, and the log shows what a filter kept", async ({
  open,
}) => {
  const account = await newRoute();
  const saved = async () => (await account.app()).destinations[0];
  const typed = {
    "Event types": "invoice.*, charge.refunded",
    "Body conditions": `livemode = true\ndata.code = "42"\ndata.id = ${HUGE_ID}`,
    "Requests at once": "3",
    "Requests a second": "2.5",
    "Order key": "header:x-shop",
    "Retry schedule": "10s, 1m",
  };
  const withSpaces = { "Event types": "invoice.* charge.refunded", "Retry schedule": "10 s soon" };
  const page = await open({ refusals: [400] });
  await openWithKey(page, account, appPageOf(account));
  await button(page, "Edit").click();
  await unfold(page, "Filters", "Limits and order", "Timeout and retries");
  for (const [label, text] of Object.entries({ ...typed, ...withSpaces })) {
    await field(page, label).fill(text);
  }
  await button(page, "Save").click();
  expect(await errorBeside(field(page, "Retry schedule"))).toMatch(/^Retry schedule: item 2 must be a duration/);
  await field(page, "Retry schedule").fill(typed["Retry schedule"]);
  await button(page, "Save").click();
  await sees(page, "3 at once · 2.5 a second · ordered by header:x-shop");
  const before = await saved();
  expect(before).toMatchObject({
    event_types: ["invoice.*", "charge.refunded"],
    match: { livemode: true, "data.code": "42", "data.id": HUGE_ID },
    max_concurrency: 3,
    rate_per_s: 2.5,
    order_key: "header:x-shop",
    retry_schedule: ["10s", "1m"],
  });

  await account.send('{"type":"invoice.paid","livemode":false}', JSON_TYPE);
  await link(page, "View events").click();
  await link(page, "invoice.paid").click();
  await sees(page.getByRole("listitem").filter({ hasText: account.receiver.url }), "Filtered out");
  await expectAccessible(page);

  await link(page, "filters").click();
  await button(page, "Edit").click();
  for (const [label, text] of Object.entries(typed)) {
    expect(await field(page, label).inputValue()).toBe(text.replace(HUGE_ID, `"${HUGE_ID}"`));
    await field(page, label).fill(label === "Retry schedule" ? "none" : "");
  }
  await button(page, "Save").click();
  await sees(page, "no retries");
  const cleared = { event_types: null, match: null, max_concurrency: null, rate_per_s: null, order_key: null };
  expect(await saved()).toEqual({ ...before, ...cleared, retry_schedule: [] });
});

test("a paused destination shows its backlog, and delivers all but a cancelled one when resumed", async ({ open }) => {
  const account = await newRoute();
  const page = await open();
  await openWithKey(page, account, appPageOf(account));
  await button(page, "Pause").click();
  await sees(page, /^Paused$/);
  const oldestId = await account.send('{"type":"oldest"}', JSON_TYPE);
  const newestId = await account.send('{"type":"newest"}', JSON_TYPE);
  await sees(page, "2 waiting");

  await link(page, "Oldest event").click();
  await heading(page, "oldest").waitFor();
  await sees(page, "Waiting until this destination is resumed");
  await button(page, "Cancel delivery").click();
  await button(page, "Mark as failed").click();
  await sees(page, "No retry is due.");
  await link(page, "App").click();
  await sees(page, "1 waiting");
  await button(page, "Resume").click();
  await sees(page, /^Healthy$/);
  await account.reaches(newestId, "success");
  expect(account.receiver.requests.map(eventIdOf)).toEqual([newestId]);
  expect((await account.event(oldestId)).status).toBe("failed");
});

test("an open breaker is shown and retried, and a try that spends no attempt says so", async ({ open }) => {
  const account = await newRoute({ respond: () => 500 });
  await account.configure({ retry_schedule: ["1h"] });
  await Promise.all(Array.from({ length: BREAKER_THRESHOLD }, () => account.send()));
  const page = await open();
  await openWithKey(page, account, appPageOf(account));
  await sees(page, "Breaker open");
  await sees(page, `${BREAKER_THRESHOLD} waiting`);
  await sees(page, "Next probe");
  await expectAccessible(page);
  await link(page, "Oldest event").click();
  await sees(page, "Held until this destination answers again");

  await link(page, "App").click();
  await button(page, "Retry now").click();
  const [retry] = (await account.receiver.received(BREAKER_THRESHOLD + 1)).slice(BREAKER_THRESHOLD);
  await page.goto(`/dashboard/events/${eventIdOf(retry)}`);
  await sees(page, "Not counted");
  // The receiver still fails.
  await page.goto(appPageOf(account));
  await sees(page, "Breaker open");
  await button(page, "Retry now").waitFor();
});

test("an alert channel is added, gets a signed test and is removed", async ({ open }) => {
  const [account, receiver] = await Promise.all([newAccount(), newReceiver(comeBackInAnHour)]);
  const page = await open({ refusals: [400] });
  await openWithKey(page, account, "/dashboard/alerts");
  await button(page, "Add channel").click();
  await field(page, "URL").fill("not a url");
  await button(page, "Add").click();
  expect(await errorBeside(field(page, "URL"))).toMatch(/^URL /);
  await field(page, "URL").fill(receiver.url);
  await button(page, "Add").click();
  const secret = await takeSecret(page);

  await button(page, "Send a test").click();
  await sees(page, /^Failing$/);
  receiver.respond = () => 200;
  await button(page, "Retry now").click();
  await seesRows(page, ["Delivered"]);
  await sees(page, /^Healthy$/);
  expectSignedWith(receiver.requests[1], secret);
  await expectAccessible(page);

  await button(page, "Remove").click();
  await button(page, "Remove channel").click();
  await sees(page, "None yet");
  expect(answer(await account.api.get("/alert-channels")).channels).toEqual([]);
});

test("a destination's page says what failed and why, and its name, filter and alert are edited there", async ({
  open,
}) => {
  const account = await newRoute({ respond: (_, response) => void response.writeHead(401).end("Bad signature") });
  await account.configure({ retry_schedule: [] });
  await account.reaches(await account.send('{"type":"order.paid"}', JSON_TYPE), "failed");
  const page = await open();
  await openWithKey(page, account, appPageOf(account));
  await link(page, account.receiver.url).click();
  await sees(page, "1 attempt, of which 1 failed");
  await sees(page, "Bad signature");
  await sees(page, /^Failing$/);
  await expectAccessible(page);

  await button(page, "Edit").click();
  await unfold(page, "Filters", "Alerts");
  const typed = { Name: "billing", "Event types": "!ping", Filter: `{"body": {"id": ${HUGE_ID}}}`, "Alert after": "" };
  for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
  await button(page, "Save").click();
  await heading(page, "billing").waitFor();
  await sees(page, "Destination billing: Event types has !ping");
  const [saved] = (await account.app()).destinations;
  expect(saved).toMatchObject({ filter: { body: { id: HUGE_ID } }, alert_after: null });

  await link(page, "401").click();
  await link(page, "order.paid").waitFor();
  expect(page.url()).toMatch(new RegExp(`destination_id=${saved.id}.*response_status=401`));
});

test("a pull destination is shown and edited without a URL", async ({ open }) => {
  const account = await newAccount();
  const { added } = await account.addDestination({ pull: true });
  await account.send();
  const page = await open();
  await openWithKey(page, account, appPageOf(account));
  await sees(page, `Pull destination …${added.id.slice(-6)}`);
  expect(await button(page, "Check timeouts").count()).toBe(0);

  await button(page, "Edit").click();
  await unfold(page, "Limits and order");
  await field(page, "Requests at once").fill("3");
  await button(page, "Save").click();
  await sees(page, "3 at once");
  await link(page, "Oldest event").click();
  await sees(page, "Waiting for a client to fetch it");
});
