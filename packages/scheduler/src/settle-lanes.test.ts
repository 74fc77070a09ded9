import { expect, test } from "vitest";
import { QUIET_RESULTS, settleInLanes } from "./settle-lanes.ts";

test("an account's results leave the quiet lane while many of them wait, and return once none does", async () => {
  const lanes = [];
  const settle = settleInLanes(() => {
    const lane = lanes[lanes.push([]) - 1];
    return async (result) => lane.push(result) > 0;
  });
  const of = (tenantId) => settle(tenantId, { tenantId });
  await Promise.all([...Array(QUIET_RESULTS + 100).fill("busy"), "neighbour"].map(of));
  await of("busy");
  expect(lanes).toEqual([["neighbour", "busy"], Array(QUIET_RESULTS + 100).fill("busy")]);
});
