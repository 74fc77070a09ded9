import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ScriptPool } from "./script-pool.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A script's code is how many milliseconds it takes. With a share of a core, hosts are threads as Linux has them. */
function newPool({ shareOfCore = 0 } = {}) {
  const hosts = { started: 0, ended: 0 };
  async function startHost() {
    hosts.started += 1;
    let isLowered = false;
    return {
      thread:
        shareOfCore > 0
          ? { processorMs: () => performance.now() * shareOfCore, lower: () => (isLowered = true) }
          : undefined,
      async run([{ script }]) {
        const durationMs = Number(script.code);
        await new Promise((resolve) => setTimeout(resolve, durationMs));
        return [{ ended: "skipped", logs: [], durationMs, isLowered }];
      },
      end: async () => hosts.ended++,
    };
  }
  const pool = new ScriptPool(startHost, 1, { error() {} });
  function ask(accountId, destinationId, ms) {
    const asked = { result: undefined };
    pool.run({ accountId, script: { code: `${ms}` } }, destinationId).then((result) => (asked.result = result));
    return asked;
  }
  return { hosts, ask };
}

test("while one account's scripts all spin, a neighbour's runs at once, and what cannot run in time is put off", async () => {
  const { ask, hosts } = newPool();
  const spinning = Array.from({ length: 200 }, (_, index) => ask("noisy", `d${index % 20}`, 1000));
  for (let round = 0; round < 10; round++) {
    const neighbour = ask("quiet", "q", 5);
    await vi.advanceTimersByTimeAsync(10);
    expect(neighbour.result).toMatchObject({ ended: "skipped" });
    await vi.advanceTimersByTimeAsync(490);
  }
  expect(spinning.filter(({ result }) => result === undefined)).toEqual([]);
  expect(spinning.filter(({ result }) => result).length).toBeLessThanOrEqual(8);
  expect(hosts.started).toBe(2);
});

test("accounts whose scripts are slow take turns on one host, and their quick scripts do not wait for it", async () => {
  const { ask } = newPool();
  const accounts = ["a", "b", "c"];
  for (const account of accounts) ask(account, `slow ${account}`, 300);
  await vi.advanceTimersByTimeAsync(400);

  const slow = accounts.map((account) => [1, 2, 3].map(() => ask(account, `slow ${account}`, 300)));
  const quick = ask("a", "quick", 5);
  await vi.advanceTimersByTimeAsync(10);
  expect(quick.result).toBeTruthy();
  await vi.advanceTimersByTimeAsync(950);
  expect(slow.map((asked) => asked.filter(({ result }) => result).length)).toEqual([1, 1, 1]);
});

test("an account's slow script waits for its untried one, and then runs", async () => {
  const { ask } = newPool();
  ask("a", "slow", 300);
  await vi.advanceTimersByTimeAsync(400);
  const [slow, untried] = [ask("a", "slow", 300), ask("a", "untried", 500)];
  await vi.advanceTimersByTimeAsync(550);
  expect([slow.result, untried.result?.ended]).toEqual([undefined, "skipped"]);
  await vi.advanceTimersByTimeAsync(300);
  expect(slow.result).toMatchObject({ ended: "skipped" });
});

test("a thread gives way once its script is slow, and is then kept for scripts that are likely to be", async () => {
  const { ask, hosts } = newPool({ shareOfCore: 1 });
  async function isLowered(accountId, destinationId, ms) {
    const asked = ask(accountId, destinationId, ms);
    await vi.advanceTimersByTimeAsync(ms + 10);
    return asked.result.isLowered;
  }
  expect(await isLowered("noisy", "slow", 300)).toBe(true);
  expect(await isLowered("quiet", "quick", 5)).toBe(false);
  expect(await isLowered("noisy", undefined, 5)).toBe(false);
  expect(await isLowered("noisy", "untried", 5)).toBe(true);
  expect(await isLowered("noisy", "untried", 5)).toBe(false);
  expect(await isLowered("noisy", "slow", 5)).toBe(true);
  expect(hosts).toEqual({ started: 2, ended: 0 });
});

test("a thread that waits for a core is given longer, but not for ever", async () => {
  const { ask } = newPool({ shareOfCore: 0.1 });
  const [starved, hung] = [ask("a", "starved", 3500), ask("b", "hung", 1e6)];
  await vi.advanceTimersByTimeAsync(4600);
  expect([starved.result?.ended, hung.result?.ended]).toEqual(["skipped", "failed"]);
});

test("an account rests when it runs out of time again, except for its quick scripts and its trials", async () => {
  const { ask } = newPool();
  ask("a", "quick", 5);
  for (const destinationId of ["first", "second"]) {
    const hung = ask("a", destinationId, 1e6);
    await vi.advanceTimersByTimeAsync(1600);
    expect(hung.result).toMatchObject({ ended: "failed" });
  }
  const asked = [ask("a", "first", 5), ask("a", "quick", 5), ask("a", undefined, 5), ask("b", "untried", 5)];
  await vi.advanceTimersByTimeAsync(1800);
  expect(asked.map(({ result }) => result?.ended)).toEqual([undefined, "skipped", "skipped", "skipped"]);
  await vi.advanceTimersByTimeAsync(200);
  expect(asked[0].result).toMatchObject({ ended: "skipped" });
});

test("a host that hangs is ended, and only the job that hung it fails", async () => {
  const { ask, hosts } = newPool();
  const [hung, behind] = [ask("a", "d", 1e6), ask("a", "d", 5)];
  await vi.advanceTimersByTimeAsync(3100);
  expect(hung.result).toMatchObject({ ended: "failed", error: expect.stringContaining("time limit") });
  // It has waited past its turn, so its attempt is put off and made again.
  expect(behind.result).toBeNull();
  expect(hosts.ended).toBe(2);
});
