import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { NO_URL, requestForScript, rewrite } from "./request.ts";
import { maskerOf, startOf } from "./trace.ts";

const URL_GIVEN = "https://shop.test/in";
const payloadOf = (body, headers = []) => ({ method: "POST", base: "", path: "", query: null, headers, body });

function rewritten(changes, url = URL_GIVEN, payload = payloadOf(Buffer.from("text"))) {
  const given = requestForScript(payload, url);
  return rewrite(payload, given, { ...given, body: null, ...changes }, { source: null, options: {} });
}

test("a body that a script cannot be given is refused with the reason", () => {
  const given =
    (...parts) =>
    () =>
      requestForScript(payloadOf(...parts), URL_GIVEN);
  expect(given(Buffer.alloc(4 * 1024 * 1024 + 1))).toThrow("limit is 4 MiB");
  expect(given(gzipSync(Buffer.alloc(2 * 1024 * 1024)), [["content-encoding", "gzip"]])).toThrow("over 1 MiB");
  expect(given(Buffer.from("Müller", "latin1"))).toThrow("not UTF-8");
});

test("a script cannot leave its destination's origin, or hide that an event has been round before", () => {
  for (const url of [
    "http://shop.test/",
    "https://shop.test:8443/",
    "https://shop.test@other.test/",
    "https://a@shop.test/",
  ]) {
    expect(() => rewritten({ url }), url).toThrow("origin");
  }
  expect(rewritten({ url: "https://other.test/a?b" }, NO_URL)).toMatchObject({
    url: undefined,
    payload: { path: "/a", query: "b" },
  });
  expect(rewritten({ path: "a?b=1", query: "c=2" }).payload).toMatchObject({ path: "/a", query: "b=1&c=2" });
  const looped = payloadOf(Buffer.from("text"), [["x-anyhook-hops", "3"]]);
  expect(rewritten({ headers: { "x-anyhook-hops": "0" } }, URL_GIVEN, looped).payload.headers).toEqual(looped.headers);
});

test("a path that a script builds stays under the destination's own", () => {
  for (const path of ["..", "/orders/../../admin", "/%2E%2e/admin", "/a\\..\\b", "/..;/admin", "/..?a=1"]) {
    expect(() => rewritten({ path }), path).toThrow('".."');
  }
  expect(rewritten({ path: "/compare/a..b/group%2Fname" }).payload.path).toBe("/compare/a..b/group%2Fname");
});

test("a changed body is not sent under the name of the sender's character set", () => {
  const latin = payloadOf(Buffer.from("text"), [["content-type", "text/xml; charset=ISO-8859-1"]]);
  expect(rewritten({ body: "ü" }, URL_GIVEN, latin).payload.headers).toEqual([
    ["content-type", "text/xml; charset=utf-8"],
  ]);
  expect(rewritten({}, URL_GIVEN, latin).payload.headers).toEqual(latin.headers);
});

test("letters that a script puts in the path or the query are sent as UTF-8", () => {
  expect(rewritten({ path: "/Müller?a=é", query: "b=😀&c=%20" }).payload).toMatchObject({
    path: "/M%C3%BCller",
    query: "a=%C3%A9&b=%F0%9F%98%80&c=%20",
  });
});

test.each(["", "text"])("a GET has no body, so none is signed, where %j arrived", (arrived) => {
  const { payload } = rewritten({ method: "GET", body: "made" }, URL_GIVEN, payloadOf(Buffer.from(arrived)));
  expect(payload.body).toHaveLength(0);
});

test("the start of what was sent ends on a whole character, and holds no part of a secret", () => {
  const start = (text) => startOf(payloadOf(null), Buffer.from(text), maskerOf(["a long secret"]));
  expect(start(`x${"ü".repeat(3000)}`)).toMatchObject({
    body: `x${"ü".repeat(2047)}`,
    bodyBytes: 6001,
    truncated: true,
  });
  expect(start(`${"x".repeat(4090)}a long secret`).body).not.toContain("a long");
  expect(start("a+long+secret a%20long%20secret").body).toBe("******** ********");
});
