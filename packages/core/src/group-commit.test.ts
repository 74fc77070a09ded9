import { DatabaseError } from "@anyhook/db";
import { expect, test } from "vitest";
import { BATCH_BYTES, BATCH_ITEMS, groupCommit } from "./group-commit.ts";

async function commitAll(items, failure = () => null) {
  const batches = [];
  const commit = groupCommit(async (batch) => {
    const names = batch.map(({ name }) => name);
    batches.push(names);
    if (failure(names)) throw failure(names);
    return names;
  });
  const settled = await Promise.allSettled(items.map((item) => commit(item)));
  return { batches, results: settled.map((result) => result.value ?? result.reason.code) };
}

const items = (count, bytes = 1) =>
  Array.from({ length: count }, (_, name) => ({ name, sealed: new Uint8Array(bytes) }));

test("an idle writer starts at once, and what arrives during a write goes together", async () => {
  const batches = [];
  const [first, ...later] = items(4);
  let results = null;
  const commit = groupCommit(async (batch) => {
    batches.push(batch.map(({ name }) => name));
    results ??= later.map((item) => commit(item));
    return batches.at(-1);
  });
  expect([await commit(first), ...(await Promise.all(results))]).toEqual([0, 1, 2, 3]);
  expect(batches).toEqual([[0], [1, 2, 3]]);
});

test("a batch is bounded in items and in bytes, and an oversized item still goes", async () => {
  expect((await commitAll(items(BATCH_ITEMS + 2))).batches.map(({ length }) => length)).toEqual([BATCH_ITEMS, 2]);
  expect((await commitAll(items(3, BATCH_BYTES + 1))).batches).toEqual([[0], [1], [2]]);
});

test("an item of several rows counts as that many, and is never divided", async () => {
  const sized = [1, BATCH_ITEMS - 1, 2, BATCH_ITEMS + 1, 1].map((rows, name) => ({ name, rows, sealed: [] }));
  expect((await commitAll(sized)).batches).toEqual([[0, 1], [2], [3], [4]]);
});

test("one bad item does not fail its neighbours", async () => {
  const { results } = await commitAll(items(4), (names) => names.includes(2) && new DatabaseError("bad", "22021"));
  expect(results).toEqual([0, 1, "22021", 3]);
});

test("an outage fails a batch once, not item by item", async () => {
  const { batches, results } = await commitAll(items(3), () => new DatabaseError("away", "ECONNREFUSED"));
  expect(batches).toEqual([[0, 1, 2]]);
  expect(results).toEqual(Array(3).fill("ECONNREFUSED"));
});

test("an item that was given up on while it waited is never written", async () => {
  const written = [];
  const commit = groupCommit(async (batch) => written.push(...batch.map(({ name }) => name)) && []);
  let wanted = true;
  const [first, second, third] = items(3);
  const outcomes = Promise.allSettled([commit(first), commit(second, () => wanted), commit(third)]);
  wanted = false;
  expect((await outcomes).map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  expect(written).toEqual([0, 2]);
});
