import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Shares } from "./shares.ts";

/** Lets a destination with an endless backlog take all that it may, a claim at a time, and never finish. */
function hang(shares, tenantId, destinationId, bodyBytes = 1000) {
  let taken = 0;
  shares.learn(destinationId, tenantId);
  while (bodyBytes <= shares.largestBodyBytes && shares.slotsFor(destinationId) > 0) {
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

function besideHangingAccounts(accounts, bodyBytes) {
  const shares = new Shares();
  for (let index = 0; index < accounts * 10; index++) {
    hang(shares, `account ${Math.floor(index / 10)}`, `hanging ${index}`, bodyBytes);
  }
  return shares;
}

test("however many accounts hang, up to 400, and however large their events, a newcomer has room", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 400 }),
      fc.constantFrom(1000, 2 ** 20, 25 * 2 ** 20),
      (accounts, bodyBytes) => {
        expect(hang(besideHangingAccounts(accounts, bodyBytes), "newcomer", "healthy")).toBeGreaterThan(0);
      },
    ),
    { seed: 1, numRuns: 30 },
  );
});

test("a destination with a script doubles its slots with each round that is made, and has one when any is put off", () => {
  const shares = new Shares();
  const lease = {
    tenantId: "account",
    destinationId: "scripted",
    hasScript: true,
    bodyBytes: 1000,
    maxConcurrency: null,
  };
  function round(isPostponed) {
    const taken = shares.slotsFor("scripted");
    for (let index = 0; index < taken; index++) shares.take(lease);
    for (let index = 0; index < taken; index++) shares.release(lease, false, isPostponed);
    return taken;
  }
  expect([...Array(7).fill(false), true, true, false, false].map(round)).toEqual([1, 2, 4, 8, 16, 32, 64, 64, 1, 1, 2]);
});

test("beside 150 accounts that hang, quick successes earn a destination more slots, and a failure takes them away", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(vi.useRealTimers);
  const shares = besideHangingAccounts(150);
  const lease = { tenantId: "newcomer", destinationId: "healthy", bodyBytes: 1000, maxConcurrency: null };
  function round(succeeded) {
    const taken = hang(shares, "newcomer", "healthy");
    for (let index = 0; index < taken; index++) shares.release(lease, succeeded);
    return taken;
  }
  expect([true, true, true, true, false, true, true].map(round)).toEqual([1, 2, 4, 8, 16, 1, 2]);
  vi.advanceTimersByTime(1000);
  expect(round(true)).toBe(1);
});
