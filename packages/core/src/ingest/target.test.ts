import fc from "fast-check";
import { expect, test } from "vitest";
import { outboundUrl, requestTargetOf } from "../delivery/outbound-url.ts";
import { RelayError } from "../errors.ts";
import { ingestTargetMatcher, parseTarget } from "./target.ts";

const app = `/${"a".repeat(24)}/shop`;

test("a target is split without being decoded", () => {
  expect(parseTarget(`${app}/a%20b/c?x=%2F&y=?`)).toMatchObject({
    appSlug: "shop",
    path: "/a%20b/c",
    query: "x=%2F&y=?",
  });
  expect(parseTarget(app)).toMatchObject({ path: "", query: null });
});

test("no accepted path or query can leave the destination's own", () => {
  const piece = fc.constantFrom(
    "/",
    ".",
    "..",
    "%2e",
    "%2E",
    "%25",
    "2e",
    "2f",
    "%2f",
    "%5c",
    "\\",
    ";",
    "a",
    "%",
    "#",
    "@",
    "?",
    "&",
    "key=1",
    "%6Bey=1",
  );
  let accepted = 0;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      let target: ReturnType<typeof parseTarget>;
      try {
        target = parseTarget(`${app}/${pieces.join("")}`);
      } catch (error) {
        expect(error).toBeInstanceOf(RelayError);
        return;
      }
      accepted += 1;
      const url = outboundUrl("https://shop.example.com/hooks/stripe?key=own", target);
      expect(url.href).toMatch(/^https:\/\/shop\.example\.com\/hooks\/stripe[/?]/);
      expect(url.searchParams.getAll("key")).toEqual(["own"]);
      expect(url.hash).toBe("");
      expect(new URL(url.origin + requestTargetOf(url)).href).toBe(url.href);
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(accepted).toBeGreaterThan(1000);
});

test("ingest is recognised under its own path, under /in, and at the root of its own host", () => {
  const match = ingestTargetMatcher("https://example.com/relay/hooks");
  for (const prefix of ["/relay/hooks", "/in", ""]) expect(match(prefix + app)).toBe(app);
  for (const other of ["/api/v1/apps", "/dashboard/apps/shop", "/inbox/a/b"]) expect(match(other)).toBeNull();
});
