import { expect, test } from "vitest";
import { finalAnswers } from "./retries.ts";

test.for([
  [[], []],
  [["500-599"], ["3xx", "4xx", "408", "429"]],
  [
    [">=500", "429"],
    ["3xx", "4xx", "408"],
  ],
  [
    ["!401", "!410"],
    ["401", "410"],
  ],
  [
    [">400", "!404"],
    ["3xx", "400", "404"],
  ],
  [["<500"], ["5xx"]],
])("retrying on %j makes %j final", ([conditions, answers]) => {
  expect(finalAnswers(conditions)).toEqual({ answers, isExact: true });
});

test("a rule with too many final answers keeps the standard ones, within the bound", () => {
  const { answers, isExact } = finalAnswers(["399", "499", "503"]);
  expect(isExact).toBe(false);
  expect(answers).toEqual(expect.arrayContaining(["301", "404", "500"]));
  expect(answers).not.toContain("503");
  expect(answers.length).toBeLessThanOrEqual(50);
});
