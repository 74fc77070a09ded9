import { expect, onTestFinished, test, vi } from "vitest";
import { overloaded, refusalFor, unavailable } from "./errors.ts";
import { overloadTotal } from "./overload.ts";

// The counts start at zero only in new modules.
vi.hoisted(() => vi.resetModules());

test("every refusal for overload is counted, and each cause is logged once in ten seconds", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const lines = [];
  const log = { warn: (fields) => lines.push(fields) };
  const refuse = (cause) => refusalFor(overloaded({ cause, tenantId: "shop" }, "Too much."), log);

  for (let request = 0; request < 1000; request++) refuse("body_memory");
  expect(refuse("spool_full").toAnswer()).toMatchObject({ status: 503, headers: { "retry-after": "5" } });
  refusalFor(unavailable("Not for overload."), log);
  vi.advanceTimersByTime(10_000);
  refuse("body_memory");

  expect(["body_memory", "spool_full", "connections"].map(overloadTotal)).toEqual([1001, 1, 0]);
  expect(lines).toEqual([
    { cause: "body_memory", tenantId: "shop", total: 1 },
    { cause: "spool_full", tenantId: "shop", total: 1 },
    { cause: "body_memory", tenantId: "shop", total: 1001 },
  ]);
});
