import { until } from "@anyhook/testkit";
import { expect } from "vitest";
import { ALL_TIME, answer, eventIdOf, inBatches, JSON_TYPE, newAccount, newReceiver, newRoute } from "../helpers.ts";
import {
  button,
  claim,
  expectAccessible,
  field,
  link,
  newEmail,
  openWithKey,
  rowsOf,
  sees,
  seesRows,
  submitCredentials,
  test,
} from "./harness.ts";

const BREAKER_THRESHOLD = 20;
const typed = (type: string) => JSON.stringify({ type });
const chartOf = (page) => page.getByRole("slider", { name: "Time range" });

/** Two points in the chart, from its middle to its right edge. */
async function newerHalfOf(page) {
  await chartOf(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await chartOf(page).boundingBox();
  return [width / 2, width - 1].map((along) => ({ x: x + along, y: y + height / 2 }));
}

test("from the front page to a claimed endpoint whose failures are dragged over and replayed", async ({ open }) => {
  const receiver = await newReceiver();
  const page = await open();
  await page.goto("/");
  await button(page, "Create an endpoint").waitFor();
  await expectAccessible(page);
  await button(page, "Create an endpoint").click();
  await sees(page, "Waiting for the first event");
  const inboundUrl = await page.locator("code").first().textContent();
  const send = async (type) =>
    expect((await fetch(inboundUrl, { method: "POST", body: typed(type) })).status).toBe(200);
  await send("before.claim");
  await seesRows(page, ["before.claim"]);
  await expectAccessible(page);

  await link(page, "Open the dashboard").click();
  await sees(page, "will be deleted in 7 days");
  await link(page, "Claim it to keep it").click();
  await sees(page, inboundUrl);
  await submitCredentials(page, "Create account", newEmail());
  await claim(page);
  await seesRows(page, ["before.claim"]);
  expect(await page.getByText("will be deleted").count()).toBe(0);

  await link(page, "Add a destination").click();
  await button(page, "Add destination").click();
  await field(page, "URL").fill(receiver.url);
  await button(page, "Add").click();
  await button(page, "Done").click();
  await link(page, "Events").click();
  await send("after.claim");
  await seesRows(page, ["Delivered", "Stored"]);

  receiver.respond = () => 500;
  await send("during.outage");
  await send("during.outage");
  await seesRows(page, ["Failed", "Failed", "Delivered", "Stored"]);
  await button(page, "Failed 2").waitFor();

  receiver.respond = () => 200;
  const [from, to] = await newerHalfOf(page);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await sees(page, "3 undelivered events to replay");
  await button(page, "Failed 2").click();
  await button(page, "Stored 1").click();
  await page.reload();
  await seesRows(page, ["Failed", "Failed", "Stored"]);
  await button(page, "Replay 3 events").waitFor();
  await expectAccessible(page);
  await button(page, "Replay 3 events").click();
  await sees(page, "3 of 3 delivered");
  await link(page, "Clear the filters").click();
  await seesRows(page, ["Delivered", "Delivered", "Delivered", "Delivered"]);
  await button(page, "Failed 0").waitFor();
  expect(await chartOf(page).locator(".tone-bad").count()).toBe(0);
  const replayed = receiver.requests.filter(({ headers }) => headers["x-anyhook-replay"]);
  expect(replayed.map(({ body }) => `${body}`).sort()).toEqual(
    ["before.claim", "during.outage", "during.outage"].map(typed),
  );
});

test("a range is selected by keyboard or by touch, and replayed in each app that has events in it", async ({
  open,
}) => {
  const first = await newRoute({ name: "first" });
  const receiver = await newReceiver();
  const second = answer(
    await first.api.post("/apps", { name: "second", destinations: [{ url: receiver.url }] }),
    201,
  ).app;
  await first.send(typed("one"), JSON_TYPE);
  await fetch(second.inboundUrl, { method: "POST", body: typed("two") });
  const page = await open({ hasTouch: true, viewport: { width: 390, height: 844 } });
  await openWithKey(page, first);
  await seesRows(page, ["Delivered", "Delivered"]);

  await chartOf(page).press("End");
  await chartOf(page).press("Shift+ArrowLeft");
  await sees(page, "0 undelivered events to replay");
  const { searchParams } = new URL(page.url());
  expect(Date.parse(searchParams.get("to")) - Date.parse(searchParams.get("from"))).toBe(40 * 60_000);
  await chartOf(page).press("Escape");
  await field(page, "Selected range").waitFor({ state: "detached" });

  const touch = await page.context().newCDPSession(page);
  const [from, to] = await newerHalfOf(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await field(page, "What to send").selectOption("Even if delivered");
  await sees(page, `1 to ${receiver.url} in second`);
  await button(page, "Replay 2 events").click();
  await sees(page, "first: 1 of 1 delivered");
  await sees(page, "second: 1 of 1 delivered");
  expect([first.receiver.requests.length, receiver.requests.length]).toEqual([2, 2]);
});

test("a running replay shows its progress and is cancelled", async ({ open }) => {
  const account = await newRoute();
  await Promise.all([1, 2, 3, 4].map(() => account.send()));
  await account.receiver.received(4);
  const slowly = { ...ALL_TIME, rate_per_s: 0.01 };
  const { replay } = answer(await account.api.post(`${account.appPath}/replay`, slowly), 202);
  const page = await open();
  await openWithKey(page, account);
  await sees(page, "of 4 delivered");
  await button(page, "Cancel replay").click();
  await sees(page, "Replay cancelled");
  expect(answer(await account.api.get(`/replays/${replay.id}`)).replay.status).toBe("cancelled");
  await account.api.delete(account.appPath);
});

const countsOn = (page) => field(page, "Events for each destination").getByRole("listitem").allTextContents();

/** Lets the relay carry out the next replay, and gives the page a proxy's error in place of the answer. */
async function loseNextAnswer(page) {
  let isLost = false;
  await page.route("**/replay", async (route) => {
    if (isLost || route.request().postDataJSON().dry_run) return route.fallback();
    isLost = true;
    await route.fetch();
    await route.fulfill({ status: 504 });
  });
}

test("with a breaker open, a replay says why it waits, and gives each of two destinations what it lacks, once", async ({
  open,
}) => {
  const account = await newRoute({ respond: () => 503 });
  const healthy = await newReceiver();
  const broken = await account.configure({ name: "billing", retry_schedule: ["1h"] });
  await account.addDestination({ name: "audit", url: healthy.url });
  const ids = await Promise.all(Array.from({ length: BREAKER_THRESHOLD }, () => account.send()));
  await until("the audit to have all, and the breaker to open", async () => {
    const held = await account.events("status=circuit_open");
    return held.length === ids.length && held.every(({ deliveryAttempts }) => deliveryAttempts === 2);
  });
  const page = await open({ refusals: [504] });
  await openWithKey(page, account, "/dashboard?status=held");
  await button(page, "Select all").click();
  await sees(page, "20 undelivered events to replay");
  expect(await countsOn(page)).toEqual(["20 to billing ", "0 to audit "]);

  // As an alert links to it.
  await page.goto(`/dashboard?${new URLSearchParams({ destination_id: broken.id, ...ALL_TIME })}`);
  await loseNextAnswer(page);
  await button(page, "Replay 20 events").click();
  await page.getByRole("alert").waitFor();
  await button(page, "Replay 20 events").click();
  await sees(page, /billing: Held until this destination answers again\. Next probe in/);
  expect(answer(await account.api.get("/replays")).replays).toHaveLength(1);

  const accepted = [];
  account.receiver.respond = (request) => accepted.push(eventIdOf(request)) && 200;
  await button(page, "Retry now").click();
  await sees(page, "Replay finished");
  await button(page, "Delivered 20").waitFor();
  expect(accepted.sort()).toEqual(ids.sort());
  expect(healthy.requests).toHaveLength(ids.length);
});

test("an event is replayed once to the destination that lacks it, and a search shows the change", async ({ open }) => {
  const account = await newRoute({ respond: () => 500, path: "/old" });
  const [healthy, mended] = await Promise.all([newReceiver(), newReceiver()]);
  await account.configure({ name: "billing", retry_schedule: [] });
  await account.addDestination({ name: "audit", url: healthy.url });
  const id = await account.send('{"type":"order.paid","customer":"ada"}', JSON_TYPE);
  await account.eventWhere(id, "to end", ({ deliveries }) => deliveries.every(({ attempts }) => attempts.length > 0));
  await account.configure({ url: mended.url });
  const page = await open({ refusals: [504] });
  await openWithKey(page, account, "/dashboard?q=ada");
  await seesRows(page, ["Failed"]);
  await link(page, "order.paid").click();
  await sees(page, "No retry is due.");
  await sees(page, `${account.receiver.url}/old`);

  await loseNextAnswer(page);
  await button(page, "Replay").click();
  await sees(page, "1 to billing");
  expect(await countsOn(page)).toEqual(["1 to billing ", "0 to audit "]);
  await button(page, "Send").click();
  await page.getByRole("alert").waitFor();
  await button(page, "Send").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect((await account.reaches(id, "success")).deliveries).toHaveLength(3);
  expect([healthy.requests.length, mended.requests.length]).toEqual([1, 1]);
  await page.goBack();
  await seesRows(page, ["Delivered"]);
});

test("the log is narrowed in every way, keeps its place, and erases what it shows", async ({ open }) => {
  const account = await newAccount();
  const send = (type, customer, amount) => account.send(JSON.stringify({ type, customer, amount }), JSON_TYPE);
  answer(await account.api.patch(account.appPath, { search_keys: ["customer"], slug: "renamed" }));
  await send("order.paid", "cus_1", 900);
  await send("order.sent", "cus_10", 20);
  await inBatches(Array.from({ length: 12 }), () => send("ping", "nobody", 0));
  const page = await open({ viewport: { width: 1280, height: 500 } });
  await page.clock.install();
  await openWithKey(page, account, `/dashboard?app_slug=${account.app_slug}&status=Stored`);
  // The apps, the chart and the rows load in any order, and the first two move the rows.
  await until("the app's new slug", async () => (await field(page, "App").inputValue()) === "renamed");
  await button(page, "Stored 14").waitFor();
  await link(page, "order.paid").scrollIntoViewIfNeeded();
  const place = await link(page, "order.paid").boundingBox();
  await link(page, "order.paid").click();
  await link(page.getByRole("main"), "Events").click();
  await link(page, "order.paid").and(page.locator(":focus")).waitFor();
  expect((await link(page, "order.paid").boundingBox()).y).toBeCloseTo(place.y, -1);

  const hung = new Promise((resolve) => page.route("**/api/v1/events?*", resolve, { times: 1 }));
  await page.clock.fastForward(2000);
  await hung;
  await page.clock.fastForward(5000);
  await sees(page, "Not updating");

  await field(page, "Event type").fill("order.*");
  await seesRows(page, ["order.sent", "order.paid"]);
  await field(page, "Search bodies").fill("body.amount>");
  await sees(page, "the value is missing");
  await field(page, "Search bodies").fill("body.amount<500");
  await seesRows(page, ["order.sent"]);
  await button(page, "Stored 1").waitFor();
  await field(page, "Response").selectOption("5xx");
  await link(page, "Clear the filters").click();
  await field(page, "Search key").fill("cus_1");
  await seesRows(page, ["order.paid"]);
  expect(new URL(page.url()).search).toBe("?key=cus_1");

  await button(page, "Select all").click();
  await button(page, "Erase").click();
  await button(page, "Erase 1 event").click();
  await sees(page, "1 event erased");
  await sees(page, "No events match");
  expect(await account.events()).toHaveLength(13);
});

test("a search, its chart and its count carry on through cursors, and can be stopped", async ({ open }) => {
  const account = await newRoute();
  const [, cursor] = [await account.send("needle"), await account.send("needle")];
  const page = await open();
  // Cuts each first answer short at the newer event, as the relay does when its second is up.
  const secondCalls = [];
  await page.route(/\/events\?.*q=|\/replay$/, async (route) => {
    const [url, body] = [new URL(route.request().url()), route.request().postDataJSON()];
    if (body?.cursor || url.searchParams.has("cursor")) return secondCalls.push(route);
    url.searchParams.set("ids", cursor);
    const response = await route.fetch(body ? { postData: { ...body, ids: [cursor] } } : { url: url.href });
    const more = { nextCursor: cursor, next_cursor: cursor, exact: false, searchedBackTo: new Date() };
    await route.fulfill({ json: { ...(await response.json()), ...more } });
  });
  await openWithKey(page, account, `/dashboard?${new URLSearchParams({ q: "needle", ...ALL_TIME })}`);
  await sees(page, "At least 0 undelivered events");
  await until("all three to carry on", () => secondCalls.length === 3);
  await button(field(page, "Event log"), "Stop").click();
  await sees(field(page, "Events over time"), "Stopped. Looked back to");
  expect(await rowsOf(page).count()).toBe(1);

  await Promise.all(secondCalls.map((route) => route.fallback()));
  await seesRows(page, ["Delivered", "Delivered"]);
  await button(page, "Delivered 2").waitFor();
  await sees(page, /^0 undelivered events/);
});
