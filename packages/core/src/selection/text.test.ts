import { Message } from "@anyhook/providers";
import fc from "fast-check";
import { expect, test } from "vitest";
import { textFinder } from "./text.ts";

const FORM = "application/x-www-form-urlencoded";
const finds = (text, body, type = "application/json") =>
  textFinder(text)(
    new Message({
      method: "POST",
      url: "http://a/",
      headers: new Map([["content-type", type]]),
      body: Buffer.from(body),
    }),
  );
/** As Python and PHP write JSON. */
const asciiJson = (value) =>
  JSON.stringify(value).replace(/[^ -~]|\//g, (char) =>
    char === "/" ? "\\/" : `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

test("any text is found however JSON or a form spells it", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "grapheme", minLength: 1, maxLength: 20 }), async (text) => {
      fc.pre(!text.includes("Σ"));
      const value = { note: `a ${text} z` };
      expect(await finds(text, JSON.stringify(value))).toBe(true);
      expect(await finds(text, asciiJson(value))).toBe(true);
      expect(await finds(text, `${new URLSearchParams(value)}`, FORM)).toBe(true);
      expect(await finds(text, `${new URLSearchParams({ payload: asciiJson(value) })}`, FORM)).toBe(true);
      expect(await finds(`${text}#absent`, asciiJson(value))).toBe(false);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.for([
  ['"email": "ann@example.com",', '{"id":1,"email":"ann@example.com"}', true],
  ['"email": "ann@example.com",', '{"email" : "ann\\u0040example.com"}', true],
  ['"email": "ann@example.com",', '{"email":"bob@example.com","to":"ann@example.com"}', false],
  ["MÜLLER", '{"name":"Mu\u0308ller"}', true],
  ["a b", '{"name":"a+b"}', false],
])("%s in %s: %s", async ([text, body, found]) => {
  expect(await finds(text, body)).toBe(found);
});

test("text is found where it lies across two slices of a large body", async () => {
  for (const before of [262_130, 262_140, 262_144, 600_000]) {
    expect(await finds("Müller", `${" ".repeat(before)}${asciiJson("Müller")}`)).toBe(true);
  }
});
