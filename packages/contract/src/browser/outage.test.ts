import { expect } from "vitest";
import { ALL_TIME, answer, JSON_TYPE, newAccount, newReceiver, newRoute } from "../helpers.ts";
import {
  button,
  claim,
  expectAccessible,
  field,
  link,
  newEmail,
  openWithKey,
  sees,
  seesRows,
  submitCredentials,
  test,
} from "./harness.ts";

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
  await sees(page, "2 undelivered events to replay");
  await page.reload();
  await button(page, "Replay 2 events").waitFor();
  await expectAccessible(page);
  await button(page, "Replay 2 events").click();
  await sees(page, "2 of 2 delivered");
  await seesRows(page, ["Delivered", "Delivered", "Delivered", "Stored"]);
  await button(page, "Failed 0").waitFor();
  expect(await chartOf(page).locator(".tone-bad").count()).toBe(0);
  const replayed = receiver.requests.filter(({ headers }) => headers["x-anyhook-replay"]);
  expect(replayed.map(({ body }) => `${body}`)).toEqual([typed("during.outage"), typed("during.outage")]);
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
  await field(page, "Events to replay").selectOption("All events");
  await sees(page, "1 in first, 1 in second");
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

test("filters and search narrow the log, and are held in the address", async ({ open }) => {
  const account = await newAccount();
  await account.send('{"type":"order.paid","customer":"ada"}', JSON_TYPE);
  await account.send('{"type":"order.sent","customer":"grace"}', JSON_TYPE);
  const page = await open();
  await openWithKey(page, account);
  await field(page, "Search bodies").fill("grace");
  await seesRows(page, ["order.sent"]);
  await page.reload();
  await seesRows(page, ["order.sent"]);
  await link(page, "order.sent").click();
  await link(page.getByRole("main"), "Events").click();
  expect(await field(page, "Search bodies").inputValue()).toBe("grace");

  await button(page, "Failed 0").click();
  await link(page, "Clear the filters").click();
  await field(page, "Event type").fill("order.paid");
  await seesRows(page, ["order.paid"]);
  expect(new URL(page.url()).search).toBe("?event_type=order.paid");
});
