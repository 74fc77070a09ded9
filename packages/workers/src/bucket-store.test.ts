import { faultOf } from "@anyhook/core";
import { afterEach, expect, test, vi } from "vitest";
import { bucketStore } from "./bucket-store.ts";

afterEach(() => vi.useRealTimers());

/** Makes one call to a bucket whose tries end as `outcomes` says, and gives the time of each try. */
async function tried(call, outcomes) {
  vi.useFakeTimers({ now: 0 });
  const times = [];
  async function answer() {
    const outcome = outcomes[times.push(Date.now()) - 1];
    if (outcome === "hangs") await new Promise(() => {});
    if (outcome === "drops") throw new Error("Network connection lost.");
    if (outcome) throw new Error(`put: R2 says no. (${outcome})`);
    return { objects: [], size: 0, arrayBuffer: async () => new ArrayBuffer(0) };
  }
  const store = bucketStore({ put: answer, get: answer, list: answer, delete: answer });
  const ended = call(store).then(
    () => "done",
    (error) => faultOf(error).code ?? error.name,
  );
  await vi.runAllTimersAsync();
  return [await ended, times];
}

const CALLS = {
  put: (store) => store.put("events", "a", new Uint8Array(0)),
  get: (store) => store.get("events", "a"),
  list: (store) => store.list("events", "", 1),
  delete: (store) => store.delete("events", ["a"]),
};

test.each([
  [[10001, 10043], "done", [0, 50, 250]],
  [["hangs", "drops"], "done", [0, 2050, 2250]],
  [[10058], "done", [0, 1000]],
  [[10001, 10001, 10043], 10043, [0, 50, 250]],
  [["hangs", "hangs", "hangs"], "R2LateError", [0, 2050, 4250]],
  [[10042], 10042, [0]],
])("after %j, each call to R2 ends as %s", async (outcomes, ending, times) => {
  for (const call of Object.values(CALLS)) expect(await tried(call, outcomes)).toEqual([ending, times]);
});

test("a snapshot that another writer has just replaced is not written again unchanged", async () => {
  const put = (store) => store.put("routes", "ab", new Uint8Array(0));
  expect(await tried(put, [10058])).toEqual(["WrittenTooSoonError", [0]]);
});
