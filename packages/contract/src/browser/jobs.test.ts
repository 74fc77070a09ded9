import { expect } from "vitest";
import { ALL_TIME, answer, newAccount, newReceiver, sendInOrder } from "../helpers.ts";
import { button, expectAccessible, openWithKey, sees, seesRows, test } from "./harness.ts";

test("the Usage page follows jobs as they start and end, and cancels a replay", async ({ open }) => {
  const [account, receiver] = await Promise.all([newAccount(), newReceiver()]);
  await sendInOrder(account, ["1", "2", "3"]);
  const page = await open();
  await openWithKey(page, account, "/dashboard/usage");
  await sees(page, "No replay, erasure");

  await account.addDestination({ url: receiver.url, enabled: false });
  const { replay } = answer(await account.api.post(`${account.appPath}/replay`, ALL_TIME), 202);
  await seesRows(page, ["0 of 3 delivered"]);
  await expectAccessible(page);
  await button(page, "Cancel replay").click();
  await seesRows(page, ["Cancelled"]);
  expect(answer(await account.api.get(`/replays/${replay.id}`)).replay.status).toBe("cancelled");

  // An app's replays go with it.
  answer(await account.api.delete(account.appPath), 204);
  await seesRows(page, ["3 erased"]);
});
