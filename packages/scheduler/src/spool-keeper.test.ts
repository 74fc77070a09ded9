import { expect, onTestFinished, test, vi } from "vitest";
import { startDrainingFormerSpool } from "./spool-keeper.ts";

test("a former spool that was found empty is looked at again, seldom, as another process may still write to it", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const list = vi.fn(async () => []);
  const stop = startDrainingFormerSpool({ nowMs: () => Date.now() }, { store: { list } });
  await vi.advanceTimersByTimeAsync(400_000);
  await stop();
  expect(list).toHaveBeenCalledTimes(2);
});
