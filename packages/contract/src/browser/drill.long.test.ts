import { newAccount } from "../helpers.ts";
import { button, expectAccessible, heading, link, openWithKey, sees, seesRows, test } from "./harness.ts";

test("the outage drill ends with every event delivered", async ({ open }) => {
  const account = await newAccount();
  const page = await open();
  await openWithKey(page, account, "/dashboard/drill");
  await button(page, "Start the drill").click();
  await sees(page, "10 stored");
  await link(page, "Apps").click();
  await link(page, "Outage drill").click();
  await sees(page, "10 of 10 events delivered");
  await seesRows(page, Array(10).fill("Delivered"));
  await expectAccessible(page);
  await link(page, "the event log").click();
  await heading(page, "Events").waitFor();
  await seesRows(page, Array(10).fill("Test"));
});
