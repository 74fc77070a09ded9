import { expect, test } from "vitest";
import { configurationText } from "../config/write-file.ts";
import { convert } from "./convert.ts";

function imported({ source = {}, config = {}, rules = [] }) {
  const destination = { name: "main", config: { url: "https://shop.example.com/hooks", ...config } };
  const result = convert([{ source: { name: "shop", type: "WEBHOOK", ...source }, destination, rules }], []);
  return { ...result, main: result.apps.shop.destinations[0], said: result.warnings.join("\n") };
}
const filters = (...bodies) => bodies.map((body) => ({ type: "filter", body }));

test.for([
  [{ source: { type: "PROPERTY_FINDER", authenticated: true } }, "accepts any request"],
  [{ source: { config: { auth_type: "HMAC", auth: { algorithm: "md5" } } } }, "accepts any request"],
  [{ source: { authenticated: true } }, "accepts any request"],
  [{ rules: filters({ $startsWith: "<order" }, { $in: "paid" }) }, "second filter on the body"],
  [{ rules: filters('{"n": 1}') }, "JSON inside a text"],
  [{ rules: filters([{ n: 1 }], [{ n: 2 }]) }, "second filter on the body"],
])("%j is paused, and says why", ([connection, words]) => {
  expect(imported(connection)).toMatchObject({ main: { enabled: false }, said: expect.stringContaining(words) });
});

test("two filters on a body's fields are joined, and a source that was never verified is not paused", () => {
  const { main, said } = imported({ rules: filters({ a: 1 }, { b: 2 }) });
  expect([main.filter, main.enabled, said]).toEqual([{ body: { $and: [{ a: 1 }, { b: 2 }] } }, undefined, ""]);
});

test("a retry on a 2xx answer is named", () => {
  const rules = [{ type: "retry", interval: 1000, count: 1, response_status_codes: ["202", "500-599"] }];
  expect(imported({ rules }).said).toContain("2xx");
});

test.for(["https://hooks.slack.com/services/T/B/x", "https://ada:x@example.com/", "https://example.com/?token=x"])(
  "%s counts as a secret that the file holds",
  (url) => expect(imported({ config: { url } })).toMatchObject({ main: { url }, withSecrets: ["shop/main"] }),
);

test("asterisks in a filter stay as they are", () => {
  const { text, variables } = configurationText(imported({ rules: filters({ card: "************4242" }) }));
  expect([text, variables]).toEqual([expect.stringContaining("************4242"), []]);
});
