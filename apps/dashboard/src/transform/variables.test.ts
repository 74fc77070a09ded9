import { expect, test } from "vitest";
import { readVariables } from "./variables.ts";

test("variables are read as they are typed or pasted", () => {
  expect(readVariables('# note\r\nexport A = "x y"\r\n\nB=a=b \nC=')).toEqual({ A: "x y", B: "a=b", C: "" });
  expect(readVariables("A=1\nB")).toContain("line 2");
  expect(readVariables("A=1\nA=2")).toContain("more than once");
});
