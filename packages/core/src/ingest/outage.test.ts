import { DatabaseError } from "@anyhook/db";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Outage } from "./outage.ts";
import { unknownEndpoint } from "./target.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => vi.useRealTimers());

const relay = { spool: {}, settings: { spoolAfterMs: 600 }, log: { warn() {}, info() {} } };

/** Each 10 ms brings a request for an unknown app and then an event. Gives where each event went, and its wait. */
async function eventsBesideMisses(forMs, { read, write }) {
  const outage = new Outage();
  const miss = { access: "read", database: () => read().then(() => Promise.reject(unknownEndpoint())) };
  const event = { access: "write", database: () => write().then(() => "database"), spool: async () => "spool" };
  const events = [];
  for (let atMs = 0; atMs < forMs; atMs += 10) {
    outage.choose(relay, { ...miss, spool: async () => undefined }).catch(() => {});
    const startMs = performance.now();
    events.push(outage.choose(relay, event).then((to) => ({ atMs, to, waited: performance.now() > startMs })));
    await vi.advanceTimersByTimeAsync(10);
  }
  await vi.advanceTimersByTimeAsync(600);
  return Promise.all(events);
}

const lastSpooled = (events) => events.findLast(({ to }) => to === "spool").atMs;
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

test("no event is spooled after a frozen database thaws, however many 404s there are", async () => {
  const thawed = after(1500);
  expect(lastSpooled(await eventsBesideMisses(5000, { read: () => thawed, write: () => thawed }))).toBe(1490);
});

test("404s do not use up the tries by which events find that a stopped database is back", async () => {
  const backAtMs = performance.now() + 1500;
  const ask = () => (performance.now() < backAtMs ? Promise.reject(new DatabaseError("away")) : Promise.resolve());
  expect(lastSpooled(await eventsBesideMisses(5000, { read: ask, write: ask }))).toBe(1990);
});

test("where only writes hang, answered 404s do not make every event wait for the database", async () => {
  const events = await eventsBesideMisses(5000, { read: async () => {}, write: () => new Promise(() => {}) });
  expect(events.filter(({ atMs, waited }) => atMs > 600 && waited)).toHaveLength(2);
});
