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

      const next = follower(read, undefined, () => nowMs);
      const printed = [];
      for (; nowMs < 9 * LATE_COMMIT_MS; nowMs += STEP_MS) printed.push(...(await next().catch(() => [])));
      expect(printed.map(({ id }) => id).sort()).toEqual(log.map(({ id }) => id).sort());
      expect(lastRead).toEqual(log.filter(({ arrivesMs }) => arrivesMs === log[0].arrivesMs));
    }),
    { seed: 9, numRuns: 60 },
  ));
