import fc from "fast-check";
import { expect, test } from "vitest";
import { Shares } from "./shares.ts";

/** Lets a destination with an endless backlog take all that it may, a claim at a time, and never finish. */
function hang(shares, tenantId, destinationId, bodyBytes = 1000) {
  let taken = 0;
  while (!shares.fullTenants().includes(tenantId) && shares.slotsFor(destinationId) > 0) {
    shares.take({ tenantId, destinationId, bodyBytes, maxConcurrency: null });
    taken += 1;
  }
  return taken;
}

test("a destination alone gets 64 attempts", () => expect(hang(new Shares(), "account", "destination")).toBe(64));

test("however many of one account's destinations hang, and however large their events, another account has room", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 3000 }),
      fc.integer({ min: 0, max: 25 * 2 ** 20 }),
      (destinations, bodyBytes) => {
        const shares = new Shares();
        for (let index = 0; index < destinations; index++) hang(shares, "greedy", `hanging ${index}`, bodyBytes);
        expect(hang(shares, "neighbour", "healthy")).toBeGreaterThanOrEqual(32);
      },
    ),
    { seed: 1, numRuns: 30 },
  );
});

test("an account's own healthy destination has room beside fifty that hang", () => {
  const shares = new Shares();
  for (let index = 0; index < 50; index++) hang(shares, "account", `hanging ${index}`);
  expect(hang(shares, "account", "healthy")).toBeGreaterThan(0);
});
