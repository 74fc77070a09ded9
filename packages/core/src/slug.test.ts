import fc from "fast-check";
import { expect, test } from "vitest";
import { isSlug, slugFromName } from "./slug.ts";

test("every name gives a slug, with room for a number", () => {
  const name = fc.oneof(fc.string({ unit: "grapheme" }), fc.string({ maxLength: 200, size: "max" }));
  fc.assert(
    fc.property(name, (text) => isSlug(`${slugFromName(text)}-1000`)),
    { seed: 1, numRuns: 1000 },
  );
});

test("accents and full-width letters keep their letters", () => {
  expect(slugFromName("Café  Müller (ＥＵ)")).toBe("cafe-muller-eu");
});
