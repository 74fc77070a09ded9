import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { newId } from "../ids.ts";
import { KIB, MIB } from "../units.ts";
import { parseSpoolName } from "./names.ts";
import { FILES_PER_SAVE } from "./shared-count.ts";
import { Spool } from "./spool.ts";
import { charge, hasRoom, noUsage } from "./usage.ts";

afterEach(() => vi.useRealTimers());

function memoryStore() {
  const files = new Map();
  const store = {
    listed: 0,
    names: (folder) => [...files.keys()].flatMap((key) => key.split(`${folder}/`)[1] ?? []).sort(),
    put: async (folder, name, content) => void files.set(`${folder}/${name}`, content),
    get: async (folder, name) => files.get(`${folder}/${name}`) ?? null,
    delete: async (folder, names) => void names.map((name) => files.delete(`${folder}/${name}`)),
    async list(folder, after, limit) {
      const names = store.names(folder).filter((name) => name > after);
      store.listed += Math.min(names.length, limit);
      return names.slice(0, limit);
    },
  };
  return store;
}

const tenantId = (account) => `00000000-0000-7000-8000-${`${account}`.padStart(12, "0")}`;
const lineOf = (account, bytes) => ({
  id: newId(Date.now()),
  tenantId: tenantId(account),
  sealed: Buffer.alloc(bytes, account),
});
const takes = (spool, account, bytes) =>
  spool.add(lineOf(account, bytes)).then(
    () => true,
    (error) => (error.overload?.cause === "spool_full" ? false : Promise.reject(error)),
  );
const onDisk = (store, maxBytes) => new Spool(store, { maxBytes, maxListed: Infinity, sharesFiles: true });
const inBucket = (store, maxBytes, maxListed = 10_000) =>
  new Spool(store, { maxBytes, maxListed, sharesFiles: false, isShared: true });

test("whatever 100 accounts send, and in any order, a newcomer finds room for 64 KiB", () => {
  const MAX = 1024 * MIB;
  const floods = fc.array(fc.tuple(fc.nat(99), fc.integer({ min: 6, max: 25 })), { minLength: 100, maxLength: 300 });
  fc.assert(
    fc.property(floods, (turns) => {
      const usage = noUsage();
      for (const [account, smallest] of turns) {
        for (let bytes = 2 ** 25; bytes >= 2 ** smallest; bytes /= 2)
          while (hasRoom(usage, `${account}`, bytes, MAX)) charge(usage, `${account}`, bytes);
      }
      expect(hasRoom(usage, "newcomer", 64 * KIB, MAX)).toBe(true);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("200 accounts that each take all that they can, one after another, leave room for a newcomer", () => {
  const usage = noUsage();
  for (let account = 0; account < 200; account++) {
    for (let bytes = 32 * MIB; bytes >= 64; bytes /= 2)
      while (hasRoom(usage, `${account}`, bytes, 1024 * MIB)) charge(usage, `${account}`, bytes);
  }
  expect([0, 1, 2].map((account) => usage.byAccount[account] / MIB)).toEqual([512, 256, 128]);
  expect(hasRoom(usage, "newcomer", 8 * KIB, 1024 * MIB)).toBe(true);
});

test("the names of files that accounts share give each account's bytes exactly, and keep its order", async () => {
  const bursts = fc.array(fc.tuple(fc.nat(40), fc.integer({ min: 1, max: 300 })), {
    minLength: 1,
    maxLength: 200,
    size: "max",
  });
  await fc.assert(
    fc.asyncProperty(bursts, async (burst) => {
      const store = memoryStore();
      const spool = onDisk(store, MIB);
      await Promise.all(burst.map(([account, bytes]) => spool.add(lineOf(account, bytes))));
      const shares = store.names("events").flatMap((name) => parseSpoolName(name).accounts);
      const expected = new Map();
      for (const [account, bytes] of burst) {
        const key = tenantId(account).slice(-8);
        expected.set(key, (expected.get(key) ?? 0) + bytes);
      }
      // An account is in one file, so a later file cannot hold its earlier events.
      expect(shares).toHaveLength(expected.size);
      expect(new Map(shares.map(({ account, bytes }) => [account, bytes]))).toEqual(expected);
      expect((await spool.depth()).events).toBe(burst.length);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("a restart remembers who holds the spool, and counts files that name no account", async () => {
  const store = memoryStore();
  await store.put("events", `${newId(Date.now())}.2.2000`, Buffer.alloc(2000));
  const first = onDisk(store, 10_000);
  expect(await first.depth()).toMatchObject({ events: 2, bytes: 2000 });
  expect(await Promise.all([1, 1, 1, 1, 1].map((account) => takes(first, account, 1000)))).toEqual([
    ...Array(4).fill(true),
    false,
  ]);
  const second = onDisk(store, 10_000);
  await second.depth();
  expect([await takes(second, 1, 1000), await takes(second, 2, 1000)]).toEqual([false, true]);
});

test("a write that fails gives its room back", async () => {
  const store = memoryStore();
  const spool = onDisk(store, 2000);
  vi.spyOn(store, "put").mockRejectedValueOnce(new Error("EIO"));
  await expect(takes(spool, 1, 1000)).rejects.toThrow("EIO");
  expect(await takes(spool, 1, 1000)).toBe(true);
});

test("isolates share one bound, though the spool is longer than any of them lists, and see it drained", async () => {
  vi.useFakeTimers();
  const store = memoryStore();
  const FILES = 4 * FILES_PER_SAVE;
  const newIsolate = () => inBucket(store, 2 * FILES * 10, 2 * FILES_PER_SAVE);
  const isolates = [newIsolate(), newIsolate()];
  let taken = 0;
  for (let second = 0; second < 30; second++) {
    for (const isolate of isolates) {
      await isolate.recount();
      for (let event = 0; event < 50; event++) taken += await takes(isolate, 1, 10);
    }
    vi.advanceTimersByTime(1000);
  }
  expect(taken).toBe(FILES);

  const late = newIsolate();
  store.listed = 0;
  await late.recount();
  expect(store.listed).toBeLessThan(FILES / 2);
  expect([await takes(late, 1, 10), await takes(late, 2, 10)]).toEqual([false, true]);

  // Drained by another Worker, but for one file that has to wait. The next outage finds the room free.
  await store.delete("events", store.names("events").slice(1));
  vi.advanceTimersByTime(1000);
  expect(await takes(isolates[0], 1, 10)).toBe(true);
});
