import { readFileSync, statSync, writeFileSync } from "node:fs";
import { until } from "@anyhook/testkit";
import Stripe from "stripe";
import { expect } from "vitest";
import { comeBackInAnHour, eventIdOf, idsOf, newAccount, newReceiver, newRoute, relay, test } from "../helpers.ts";
import { COMMAND, person } from "./cli.fixture.ts";

function expectFailure({ code, out, err }, exitCode, line) {
  expect({ code, out, err }).toEqual({ code: exitCode, out: "", err: expect.stringMatching(/^anyhook: .*\n$/) });
  expect(err).toMatch(line);
}

test("the command's bundle holds none of the server", () => {
  const sources = [...readFileSync(COMMAND, "utf8").matchAll(/^\/\/ (\S+\.\w+)$/gm)].map(([, path]) => path);
  expect(sources).toContain("apps/cli/src/main.ts");
  const ofServer = /^(apps\/server\/src\/(?!roles)|packages\/(db|rest)\/)|\/(hono|zod|drizzle-orm|node-forge)\//;
  expect(sources.filter((path) => ofServer.test(path))).toEqual([]);
});

test("quickstart saves a private key for its own relay alone, and never replaces one that works", async () => {
  const { run, configPath } = person();
  const [first] = (await run("quickstart --name shop --json")).values();
  expect(statSync(configPath).mode & 0o777).toBe(0o600);
  expect((await run("quickstart")).out).toMatch(/API key +ahk_live_/);
  expect((await run("apps", { ANYHOOK_API_BASE: "" })).out).toContain(first.inbound_url);

  const other = await newReceiver();
  expectFailure(await run("apps", { ANYHOOK_API_BASE: other.url }), 1, /no API key for .*anyhook login/);
  expect(other.requests).toEqual([]);

  writeFileSync(configPath, `\ufeff${JSON.stringify({ relays: { [relay.url]: { apiKey: "ahk_live_gone" } } })}\r\n`);
  const [second] = (await run("quickstart --json")).values();
  expect(readFileSync(configPath, "utf8")).toContain(second.api_key);
});

test("claim-link prints a link that works, in place of the one before", async () => {
  const account = await newAccount();
  const { code, out } = await person(account).run("claim-link");
  const statusOf = async (link) => (await account.api.get(`/claims/${link.trim().split("/").pop()}`)).status;
  expect([code, await statusOf(out), await statusOf(account.claim_url)]).toEqual([0, 200, 404]);
});

test("login checks a pasted key before saving it, and apps create shows the signing secret", async () => {
  const [account, receiver, { run }] = [await newAccount(), await newReceiver(), person()];
  expectFailure(await run("login", { input: "ahk_live_wrong" }), 1, /unknown or revoked.*Nothing was saved/);
  const unset = { ANYHOOK_API_BASE: undefined };
  expect((await run(`login ${relay.url}/api/v1/`, { ...unset, input: `\ufeff${account.api_key}\r\n` })).code).toBe(0);

  const created = await run(
    `apps create shop --split --source Stripe --secret whsec_a --destination ${receiver.url}`,
    unset,
  );
  expect(created.out).toMatch(/Signing secret +whsec_\w+/);
  expect(created.out).toMatch(/Batches +split\n/);
  expect((await account.api.get("/apps/shop")).body.app).toMatchObject({ source: "stripe", providerSecretCount: 1 });
});

test("bad input gets one line with the cause and the fix", async () => {
  const [website, broken] = [await newReceiver(), await newReceiver((_, response) => void response.destroy())];
  const { run } = person(await newAccount());
  for (const [line, env, code, expected] of [
    ["apps", { ANYHOOK_API_BASE: broken.url }, 3, /No relay answered at .* Start it/],
    ["apps", { ANYHOOK_API_BASE: website.url }, 1, /not as a relay does\. Set ANYHOOK_API_BASE/],
    ["apps", { ANYHOOK_API_BASE: "hooks.example.com" }, 1, /ANYHOOK_API_BASE is not a plain .* Write it like/],
    ["apps", { ANYHOOK_API_KEY: "wrong" }, 1, /unknown or revoked.* Set ANYHOOK_API_KEY/],
    ["events --since 03/08/2026", {}, 2, /--since.* such as 30m/],
    ["events lst", {}, 2, /no command 'events lst'\. Use one of: list/],
    ["events --where amount>5", {}, 2, /--where cannot be read.* must begin with body/],
    ["erase --yes", {}, 2, /No events are selected.* --all/],
    ["erase --until 1h --search= --yes", {}, 2, /--search is empty/],
    ["trigger paypal", {}, 2, /cannot be signed.* Send a test event/],
  ]) {
    expectFailure(await run(line, env), code, expected);
  }
});

test("events are listed, shown and exported exactly, and no control character gets out", async () => {
  const account = await newAccount();
  const { run, start } = person(account);
  const bodies = [
    '\ufeff{"id":1234567890123456789}\r\n',
    "\x1b[2J\x07\x7f\x9b\u202e\rok",
    [0, 0xff],
    "",
    "x".repeat(2 ** 20 + 1),
  ].map((content) => Buffer.from(content));
  const ids = [];
  for (const body of bodies) ids.push(await account.send(body));

  const exported = await run("events export --since 1h");
  const bodyOf = (event) =>
    Buffer.from(event.inboundBodyBase64 ?? event.inboundBody, event.inboundBodyBase64 && "base64");
  const events = exported.values().reverse();
  expect(events.map(({ id }) => id)).toEqual(ids);
  expect(events.map((event, index) => bodyOf(event).equals(bodies[index]))).not.toContain(false);

  const shown = await run(`events show ${ids[1]}`);
  expect(shown.out).toContain("\\u001b[2J");
  expect((shown.out + exported.out).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  expect((await run(`events show ${ids[2]} --body`)).bytes).toEqual(bodies[2]);
  expect((await run("events -n 2")).out.match(/[\da-f-]{36}/g)).toEqual([ids[4], ids[3]]);

  const cutShort = start("events export");
  cutShort.child.stdout.destroy();
  expect(await cutShort.ended).toMatchObject({ code: 0, err: "" });
});

test("show says how many copies of an event were dropped", async () => {
  const account = await newAccount();
  const send = () => account.send("paid", { "idempotency-key": "order-1" });
  const [id] = [await send(), await send(), await send()];
  const { lastDuplicateAt } = await account.event(id);
  expect((await person(account).run(`events show ${id}`)).out).toContain(`2 dropped, the last at ${lastDuplicateAt}`);
});

test("tail prints what arrives after it starts, once and in order", async (context) => {
  const account = await newAccount();
  await account.send("new 0");
  const { child, seen, values } = person(account).start("events tail --search new --json");
  context.onTestFinished(() => child.kill());
  await until("tail to start", () => seen.err.includes("Waiting"));
  await account.send("other");
  const ids = [await account.send("new 1"), await account.send("new 2")];
  await until("two lines", () => values().length >= 2);
  ids.push(await account.send("new 3"));
  await until("the last event", () => seen.out.includes(ids[2]));
  expect(values().map(({ id }) => id)).toEqual(ids);
});

test("replay sends nothing unasked, follows what it starts, and is cancelled by Ctrl-C", async () => {
  const route = await newRoute();
  const { run, start } = person(route);
  const ids = [await route.send('{"type":"a"}'), await route.send('{"type":"a"}'), await route.send()];
  await Promise.all(ids.map((id) => route.reaches(id, "success")));

  expectFailure(await run("replay --since 2h"), 2, /Found 3 events.* add --yes/);
  expect((await route.api.get("/replays")).body.replays).toEqual([]);
  const done = await run("replay --from 2000-01-01 --to 2100-01-01 --type a --yes");
  expect(done).toMatchObject({ code: 0, out: "2 of 2 events delivered.\n" });
  expect(route.receiver.requests.slice(3).map(eventIdOf).sort()).toEqual(ids.slice(0, 2));

  await route.configure({ enabled: false });
  const held = start("replay --since 2h --yes --json");
  await until("the replay to say why it waits", () => /Waiting for http.*: it is paused/.test(held.seen.err));
  held.child.kill("SIGINT");
  expect((await held.ended).code).toBe(1);
  expect(held.values()).toMatchObject([{ status: "cancelled", total: 3, delivered: 0 }]);
});

test("one selection lists, replays and erases, and each destination gets only what it lacks", async () => {
  const [route, billing] = [await newRoute(), await newReceiver(comeBackInAnHour)];
  const { added } = await route.addDestination({ url: billing.url, name: "Billing" });
  const { run } = person(route);
  const ids = [await route.send('{"amount":100}'), await route.send('{"amount":900}')];
  const atBilling = (status) => route.events(`destination_id=${added.id}&status=${status}`);
  await until("both to wait", async () => (await atBilling("retrying")).length === 2);
  await until(
    "the other destination to have both",
    async () =>
      (await route.events(`destination_id=${(await route.app()).destinations[0].id}&status=success`)).length === 2,
  );

  const [listed, shown, failedOnly] = await Promise.all([
    run("events --destination billing --where body.amount>=500"),
    run(`events show ${ids[0]}`),
    run("replay --status failed --destination billing --dry-run --json"),
  ]);
  expect(listed.out).toMatch(new RegExp(`AT Billing +RESPONSE\\n\\S+ +${ids[1]} .* retrying +\\d{3}\\n$`));
  expect(shown.out).toMatch(
    new RegExp(`to Billing .*\\n +Waiting: the last attempt failed; the next try .*\\n.*${billing.url}`),
  );
  expect(failedOnly.values()).toMatchObject([{ matched: 0, exact: true }]);
  expect(failedOnly.err).toMatch(/leaves out 2 events still waiting.*--undelivered/);

  billing.respond = () => 200;
  const replayed = await run("replay --undelivered --yes");
  expect(replayed).toMatchObject({
    code: 0,
    out: "2 of 2 events delivered.\n",
    err: expect.stringContaining("2 to Billing"),
  });
  expect([route.receiver.requests.length, billing.requests.length]).toEqual([2, 4]);

  const erased = await run(`erase --ids ${ids} --where {"body":{"amount":900}} --yes`);
  expect(erased).toMatchObject({ code: 0, out: "1 event erased.\n" });
  expect(idsOf(await route.events())).toEqual([ids[0]]);
});

// A relay gives a cursor only after a second's work, and does not lose answers to order.
test("a search goes on through cursors and can be stopped, and a lost answer is asked for with the same key", async () => {
  const cursor = "01900000-0000-7000-8000-000000000000";
  const answers = [
    { apps: [{ slug: "shop", destinations: [{ id: "d", name: "billing" }] }] },
    { matched: 2, exact: false, next_cursor: cursor, deliveries: { d: 2 } },
    { matched: 3, exact: true, deliveries: { d: 1 } },
    "lost",
    { replay: { id: "r", status: "running", total: 5 } },
    { events: [{ id: "e" }], nextCursor: cursor, searchedBackTo: "2026-01-01T00:00:00.000Z" },
  ];
  const standIn = await newReceiver((_, response) => {
    const next = answers.shift();
    if (next === "lost") response.destroy();
    else if (next) response.end(JSON.stringify(next));
  });
  const { run, start } = person({ api_key: "key" });
  const env = { ANYHOOK_API_BASE: standIn.url };
  const replayed = await run("replay --search a --yes --no-wait", env);
  expect(replayed).toMatchObject({ code: 0, err: expect.stringMatching(/Found 5 events .* 3 to billing/) });
  const [, , counting, lost, repeated] = standIn.requests;
  expect(JSON.parse(counting.body).cursor).toBe(cursor);
  expect(lost.headers["idempotency-key"]).toMatch(/^[\da-f-]{36}$/);
  expect([repeated.headers["idempotency-key"], repeated.body]).toEqual([lost.headers["idempotency-key"], lost.body]);

  const searching = start("events --search a --json", env);
  await standIn.received(7);
  searching.child.kill("SIGINT");
  expect(await searching.ended).toMatchObject({
    code: 1,
    out: '{"id":"e"}\n',
    err: "anyhook: Stopped, having looked back to 2026-01-01T00:00:00.000Z.\n",
  });
});

test("trigger signs with the app's secret, so that the provider's own SDK accepts the sample", async () => {
  const route = await newRoute({ source: "stripe", provider_secrets: ["whsec_mine"] });
  const { run } = person(route);
  expectFailure(await run("trigger stripe"), 2, /never gives a secret back\. Set ANYHOOK_PROVIDER_SECRET/);
  expectFailure(await run("trigger stripe --secret whsec_other"), 1, /rejected the sample's signature/);

  const sent = await run("trigger Stripe charge.failed --json", { ANYHOOK_PROVIDER_SECRET: "whsec_mine\n" });
  const [request] = await route.receiver.received(1);
  expect(eventIdOf(request)).toBe(sent.values()[0].id);
  const event = Stripe.webhooks.constructEvent(request.body, request.headers["stripe-signature"], "whsec_mine");
  expect(event.type).toBe("charge.failed");
});

test("timeout-check compares with providers' deadlines, and fails where there is no answer", async () => {
  const route = await newRoute();
  const { run } = person(route);
  expect(await run("timeout-check")).toMatchObject({
    code: 0,
    out: expect.stringMatching(/warm +\d+ ms +200\n.*slack/s),
  });
  route.receiver.respond = (_, response) => void response.destroy();
  const unanswered = await run(`timeout-check --destination ${route.receiver.url}/ --json`);
  expect([unanswered.code, unanswered.values()[0].cold.response_status]).toEqual([1, null]);
});

// A real drill takes half a minute, which the dashboard's tests already spend.
test("drill reports what the log says, through a 503, and fails if an event did not arrive", async () => {
  const log = (...statuses) => [200, { events: statuses.map((status) => ({ status, deliveryAttempts: 3 })) }];
  const answers = [
    [201, { app_slug: "drill", started_at: "2026-01-01T00:00Z", recovers_at: "2026-01-01T00:01Z", event_ids: [1, 2] }],
    [503, { error: "unavailable", detail: "Away." }],
    log("success", "retrying"),
    log("success", "failed"),
  ];
  const standIn = await newReceiver((_, response) => {
    const [status, body] = answers.shift();
    response.writeHead(status).end(JSON.stringify(body));
  });
  const result = await person({ api_key: "key" }).run("drill", { ANYHOOK_API_BASE: standIn.url });
  expect(result).toMatchObject({ code: 1, out: "1 of 2 events delivered, after 5 failed attempts.\n" });
  expect(answers).toEqual([]);
});
