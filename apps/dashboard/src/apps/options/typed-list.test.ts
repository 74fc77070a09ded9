import { expect, test } from "vitest";
import { readList, showList } from "./typed-list.ts";

test.each(["invoice.* charge.*", "invoice.*,charge.*", " invoice.* ,\u00a0charge.*, ", '"invoice.*"\t"charge.*" ""'])(
  "%j is two items",
  (text) => expect(readList(text)).toEqual(["invoice.*", "charge.*"]),
);

test("items that hold a space or a comma read back as they were shown", () => {
  const items = ["Push Hook", "a,b", "push"];
  expect(showList(items)).toBe('"Push Hook", "a,b", push');
  expect(readList(showList(items))).toEqual(items);
});
