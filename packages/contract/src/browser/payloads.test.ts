import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { quickstart, startRelay } from "@anyhook/testkit";
import { expect, inject } from "vitest";
import { acknowledged, comeBackInAnHour, JSON_TYPE, newAccount, newReceiver, newRoute } from "../helpers.ts";
import { button, expectAccessible, field, heading, link, openWithKey, sees, seesRows, test } from "./harness.ts";

const host = inject("host");
const MARKUP = '<img src=x onerror="alert(1)"><script>alert(2)</script>';

/** Node writes and reads a header as one byte for each character. */
const asBytes = (text: string) => Buffer.from(text).toString("latin1");
const bodyOn = (page) => field(page, "Body text").textContent();

test("markup in a body, header, event type, name or response stays text", async ({ open }) => {
  const account = await newRoute({ name: MARKUP, respond: (_, response) => void response.writeHead(200).end(MARKUP) });
  const id = await account.send(JSON.stringify({ type: MARKUP }), { ...JSON_TYPE, "x-note": MARKUP });
  await account.reaches(id, "success");
  const page = await open();
  const planted = () => page.locator("#root script, #root img[src=x]").count();
  await openWithKey(page, account);
  await seesRows(page, [MARKUP]);
  expect(await planted()).toBe(0);

  await link(page, MARKUP).click();
  await heading(page, MARKUP).waitFor();
  expect(await bodyOn(page)).toContain(JSON.stringify(MARKUP));
  expect(await page.locator("dt:text-is('x-note') + dd").textContent()).toBe(MARKUP);
  expect(await page.getByLabel("Response at").textContent()).toBe(MARKUP);
  expect(await planted()).toBe(0);

  await link(page, MARKUP).click();
  await heading(page, "Inbound URL").waitFor();
  expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe(MARKUP);
  expect(await planted()).toBe(0);
});

test("an event shows its exact JSON, its attempts and its next retry, and is replayed and deleted", async ({
  open,
}) => {
  const account = await newRoute({ respond: comeBackInAnHour });
  const body = '{"id":9223372036854775807, "2":1.10,"1":[],"id":"\\u00e9"}';
  const send = () => account.send(body, { ...JSON_TYPE, "idempotency-key": "order-1" });
  const [id] = [await send(), await send()];
  const page = await open();
  await openWithKey(page, account, `/dashboard/events/${id}`);
  await sees(page, /^1 dropped, the last at /);
  expect(await bodyOn(page)).toBe('{\n  "id": 9223372036854775807,\n  "2": 1.10,\n  "1": [],\n  "id": "\\u00e9"\n}');
  await sees(page, /Next attempt in \d+ minutes/);
  await sees(page, /^503$/);
  await expectAccessible(page);
  await button(page, "Raw").click();
  expect(await bodyOn(page)).toBe(body);

  account.receiver.respond = () => 200;
  await button(page, "Replay").click();
  await button(page, "Send").click();
  await sees(page, /^Delivered$/);
  await sees(page, "Superseded");
  await button(page, "Delete").click();
  await button(page, "Delete event").click();
  await sees(page, "No events in the last 24 hours");
  await expectAccessible(page);
  expect(await account.events()).toEqual([]);
});

test("the copied curl command sends the same request, whatever its bytes", async ({ open }) => {
  const [account, receiver] = await Promise.all([newAccount(), newReceiver()]);
  const page = await open({ permissions: ["clipboard-read", "clipboard-write"] });
  await openWithKey(page, account);
  const awkward = '@it\'s $(echo no) `echo no` \\n "é" !!';
  const headers = { "x-note": "it's $HOME", "x-api-key": "hidden", "x-name": asBytes("Müller €"), "x-old": "caf\xe9" };
  const bodies = [Buffer.from(`${awkward}\n`), Buffer.from("a\r\nb"), Buffer.from([0, 1, 255, 254]), Buffer.alloc(0)];

  for (const [index, body] of bodies.entries()) {
    const id = acknowledged(await account.ingest({ method: "PUT", suffix: "/more?a[]=$1&b={c}", headers, body }));
    await page.goto(`/dashboard/events/${id}`);
    await button(page, "Copy as curl").click();
    await field(page, "Send to").fill(`${receiver.url}/hook`);
    await button(page, "Copy command").click();
    await sees(page, "Copied");
    const command: string = await page.evaluate("navigator.clipboard.readText()");
    await promisify(execFile)("sh", ["-c", command], { env: { PATH: process.env.PATH } });

    const received = receiver.requests[index];
    expect(received).toMatchObject({ method: "PUT", target: "/hook/more?a[]=$1&b={c}", body });
    const { "x-api-key": _, ...unmasked } = headers;
    expect(received.headers).toMatchObject(unmasked);
    expect([received.headers["x-api-key"], received.headers["content-type"]]).toEqual([undefined, undefined]);
  }
  await expectAccessible(page);
});

test("a binary body is shown in hex", async ({ open }) => {
  const account = await newAccount();
  const page = await open();
  await openWithKey(page, account, `/dashboard/events/${await account.send(Buffer.from([0, 65, 255]))}`);
  expect(await bodyOn(page)).toMatch(/^000000 {2}00 41 ff +\.A\.$/);
  await page.goto(`/dashboard/events/${await account.send(Buffer.from([8, 1, 18, 1, 65]))}`);
  expect(await bodyOn(page)).toMatch(/^000000 {2}08 01 12 01 41 /);
});

test("a 5 MB body is shown whole, and downloads exactly", async ({ open, skip, onTestFinished }) => {
  skip(!host, "needs a relay of its own");
  const relay = await startRelay(host);
  onTestFinished(relay.remove);
  const account = await quickstart(relay.url);
  const items = Array.from({ length: 76_000 }, (_, index) => ({ index, note: "é🙂 ".repeat(6) }));
  const body = JSON.stringify(items);
  expect(Buffer.byteLength(body)).toBeGreaterThan(5_000_000);

  const page = await open({ baseURL: relay.url });
  await openWithKey(page, account, `/dashboard/events/${await account.send(body, JSON_TYPE)}`);
  // Compared here, since a failing diff of megabytes would never end.
  expect((await bodyOn(page)) === JSON.stringify(items, null, 2)).toBe(true);
  await button(page, "Raw").click();
  expect((await bodyOn(page)) === body).toBe(true);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect((await readFile(await download.path())).equals(Buffer.from(body))).toBe(true);
});
