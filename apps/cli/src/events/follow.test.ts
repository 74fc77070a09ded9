import fc from "fast-check";
import { expect, test } from "vitest";
import { follower, LATE_COMMIT_MS } from "./follow.ts";

const STEP_MS = 2000;
const timings = fc.array(fc.record({ arrivesMs: fc.nat(4 * LATE_COMMIT_MS), lateMs: fc.nat(LATE_COMMIT_MS) }), {
  minLength: 1,
  maxLength: 20,
});

test("each event comes once, however commits and failed reads fall, and an idle tail rereads only the newest", () =>
  fc.assert(
    fc.asyncProperty(timings, fc.array(fc.boolean(), { size: "medium" }), async (drawn, failures) => {
      const log = drawn
        .map((timing, id) => ({ ...timing, id, receivedAt: new Date(timing.arrivesMs).toISOString() }))
        .sort((a, b) => b.arrivesMs - a.arrivesMs);
      let [nowMs, lastRead] = [0, []];
      async function* read(since = "") {
        lastRead = log.filter((event) => event.receivedAt >= since && event.arrivesMs + event.lateMs <= nowMs);
        yield* lastRead;
        if (failures.shift()) throw new Error("away");
      }

      const next = follower(read, undefined, { nowMs: () => nowMs });
      const printed = [];
      for (; nowMs < 9 * LATE_COMMIT_MS; nowMs += STEP_MS) printed.push(...(await next().catch(() => [])));
      expect(printed.map(({ id }) => id).sort()).toEqual(log.map(({ id }) => id).sort());
      expect(lastRead).toEqual(log.filter(({ arrivesMs }) => arrivesMs === log[0].arrivesMs));
    }),
    { seed: 9, numRuns: 60 },
  ));

test("a search that matches nothing still moves on", async () => {
  let nowMs = 0;
  const starts = [];
  const read = (since) => {
    starts.push(since);
    return [];
  };
  const newestOfAll = async () => ({ receivedAt: new Date(nowMs).toISOString() });
  const next = follower(read, undefined, { nowMs: () => nowMs, newestOfAll });
  for (; nowMs <= 3 * LATE_COMMIT_MS; nowMs += LATE_COMMIT_MS) await next();
  expect(starts.at(-1)).toBe(new Date(LATE_COMMIT_MS).toISOString());
});
