import { ATTEMPTS_PER_DESTINATION, claim, SENT_KINDS } from "@anyhook/core";
import { DatabaseError } from "@anyhook/db";
import { openMigrated } from "@anyhook/db/store.fixture";
import { Attempts } from "@anyhook/scheduler/attempts";
import { DIRECT_BODY_BYTES, DIRECT_WAIT_MS } from "@anyhook/scheduler/direct-sends";
import { ADMIN_TOKEN, quickstart, startReceiver } from "@anyhook/testkit";
import { afterAll, beforeAll, expect, inject, onTestFinished, test, vi } from "vitest";
import { startClockedRelay } from "./clocked-relay.fixture.ts";

let driver = null;
let relay = null;
beforeAll(async () => {
  driver = await openMigrated(inject("postgresUrl"));
  relay = await startClockedRelay(driver, Date.parse("2026-08-03T00:00:00Z"));
});
afterAll(() => relay.close().then(driver.close));

async function newAccount(respond) {
  const receiver = await startReceiver(respond);
  const account = await quickstart(relay.url, { destination_url: receiver.url }, ADMIN_TOKEN);
  await relay.idle();
  const queries = vi.spyOn(driver, "query");
  onTestFinished(() => {
    queries.mockRestore();
    return receiver.close();
  });
  const callsOf = (name) => queries.mock.calls.filter(([text]) => text.includes(` ${name}(`)).length;
  return { ...account, receiver, callsOf };
}

test("a small event is delivered without a claim, and a large one through one", async () => {
  const { send, receiver, callsOf } = await newAccount(() => 200);
  await send("small");
  await relay.idle();
  expect([receiver.requests.length, callsOf("claim")]).toEqual([1, 0]);

  await send("x".repeat(DIRECT_BODY_BYTES + 1));
  await relay.idle();
  expect(receiver.requests).toHaveLength(2);
  expect(callsOf("claim")).toBeGreaterThan(0);
});

test("each event shows its own answer, though those that are alike share an envelope", async () => {
  const answers = ["ok", "ok", "seen before", "ok"];
  const { send, api, receiver } = await newAccount(
    (_, response) => void response.end(answers[receiver.requests.length - 1]),
  );
  const shown = [];
  for (const _ of answers) {
    const id = await send("small");
    await relay.idle();
    shown.push((await api.get(`/events/${id}`)).body.event.deliveries[0].attempts[0].responseBody);
  }
  expect(shown).toEqual(answers);
});

test("a lease from memory is the one that a first claim would have given", async () => {
  const { send } = await newAccount(() => 200);
  const start = vi.spyOn(Attempts.prototype, "start").mockImplementation(() => {});
  onTestFinished(() => start.mockRestore());
  await send("small");
  await relay.idle();
  const [[fromMemory]] = start.mock.calls;

  await driver.query("update waiting set leased_until = null, fence = 0 where delivery_id = $1", [
    fromMemory.deliveryId,
  ]);
  const destinations = [{ id: fromMemory.destinationId, slots: 1 }];
  const [claimed] = await claim(relay.core, { kinds: SENT_KINDS, destinations, maxRows: 1, maxBytes: 1000 });
  const { open, sealedApp, sealedDestination, sealedPayload, blockId, leavesNothing, ...terms } = claimed;
  expect(fromMemory).toEqual({ ...terms, fromMemory: true, open: expect.anything() });
  expect(fromMemory.open.destination()).toEqual(open.destination());
  // The sender's address is stored only with a rejected event, and is never sent on.
  expect({ ...fromMemory.open.payload(), sender: undefined }).toEqual(open.payload());
});

test.for([
  ["accept", "small"],
  ["claim", "x".repeat(DIRECT_BODY_BYTES + 1)],
])("the leases of %s are given back if its answer is lost, with no wait for them to end", async ([name, body]) => {
  const query = driver.query;
  const { send, receiver } = await newAccount(() => 200);
  let lost = false;
  driver.query.mockImplementation(async (text, params) => {
    const answer = await query(text, params);
    if (lost || !text.includes(` ${name}(`)) return answer;
    lost = true;
    throw new DatabaseError("Query read timeout");
  });
  const id = await send(body);
  await relay.idle();
  expect(receiver.requests).toEqual([]);

  await relay.goTo(relay.now());
  expect(receiver.requests).toMatchObject([{ headers: { "x-anyhook-event-id": id, "x-anyhook-attempt": "1" } }]);
  relay.errors.length = 0;
});

/** A destination that answered once and now holds all its slots, with ten more leases in line behind them. */
async function withLine() {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  let answer = 200;
  const account = await newAccount(() => answer);
  const ids = [await account.send("answered")];
  await relay.idle();

  let release = null;
  answer = new Promise((resolve) => {
    release = resolve;
  });
  for (let sent = 0; sent < ATTEMPTS_PER_DESTINATION + 10; sent++) ids.push(await account.send(`held ${sent}`));
  await account.receiver.received(1 + ATTEMPTS_PER_DESTINATION);
  return { ...account, ids, release };
}

test("once a destination fails, the leases in line for it go back to the database, where its breaker decides", async () => {
  const { callsOf, release } = await withLine();
  release(500);
  await relay.idle();
  expect(callsOf("return_leases")).toBe(1);
});

test("leases whose turn does not come are given back, and each event still arrives once, as its first attempt", async () => {
  const { ids, receiver, callsOf, release } = await withLine();
  expect(callsOf("return_leases")).toBe(0);
  vi.advanceTimersByTime(DIRECT_WAIT_MS + 1);
  await expect.poll(() => callsOf("return_leases"), { timeout: 10_000 }).toBe(1);
  expect(receiver.requests).toHaveLength(1 + ATTEMPTS_PER_DESTINATION);

  // The relay's clock stands still, so no lease runs out.
  release(200);
  await relay.idle();
  const arrived = receiver.requests.map(({ headers }) => [headers["x-anyhook-event-id"], headers["x-anyhook-attempt"]]);
  expect(arrived.sort()).toEqual(ids.map((id) => [id, "1"]).sort());
  expect(relay.errors).toEqual([]);
});
