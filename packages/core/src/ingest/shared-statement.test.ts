import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { sharedStatement } from "./shared-statement.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => vi.useRealTimers());

function newShared(answer = async (items) => items) {
  const runs = [];
  const ask = sharedStatement((_, items) => runs.push(items) && answer(items));
  return { runs, ask: (item) => ask(null, item, item) };
}

test("a lone request runs at once, and a second of 1,000 requests costs 50 more runs", async () => {
  const { runs, ask } = newShared();
  expect(await ask("first")).toEqual(["first"]);
  const answers = [];
  for (let ms = 0; ms < 1000; ms++) {
    answers.push(ask(`${ms}`).then((items) => items.includes(`${ms}`)));
    await vi.advanceTimersByTimeAsync(1);
  }
  expect(await Promise.all(answers)).toEqual(Array(1000).fill(true));
  expect(runs).toHaveLength(51);
});

test("a request never shares a run that has begun, and a run that hangs or fails does not stop the next", async () => {
  const answers = [() => new Promise(() => {}), () => Promise.reject(new Error("away")), async () => "found"];
  const { runs, ask } = newShared(() => answers.shift()());
  const results = [];
  for (let round = 0; round < 3; round++) {
    for (const asked of [ask("app"), ask("app")]) asked.catch(({ message }) => message).then((r) => results.push(r));
    await vi.advanceTimersByTimeAsync(200);
  }
  expect(runs).toEqual([["app"], ["app"], ["app"]]);
  expect(results).toEqual(["away", "away", "found", "found"]);
});

test("a run whose timer was lost with its request is given up", async () => {
  const { ask } = newShared();
  await ask("first");
  void ask("lost");
  vi.clearAllTimers();
  await vi.advanceTimersByTimeAsync(1000);
  const later = ask("later");
  await vi.advanceTimersByTimeAsync(200);
  expect(await later).toEqual(["later"]);
});
