import { Message } from "@anyhook/providers";
import { expect, test } from "vitest";
import { searchHash, searchHashesOf } from "./search-keys.ts";

const numbered = (count) => Array.from({ length: count }, (_, index) => `${index}`);

test.for([
  ["data.customer", '{"data":{"customer":"cus_1"}}', ["cus_1"]],
  ["id", '{"id":820982911946154508}', ["820982911946154508"]],
  ["items.sku", '{"items":[{"sku":"a"},{"sku":"b"},{},{"sku":"a"}]}', ["a", "b"]],
  ["items.1.sku", '{"items":[{"sku":"a"},{"sku":"b"}]}', ["b"]],
  ["email", '[{"email":"a@b.c"},{"email":"d@e.f"}]', ["a@b.c", "d@e.f"]],
  ["tags", JSON.stringify({ tags: numbered(25) }), numbered(20)],
  ["labels.app.io/name", '{"labels":{"app.io/name":"x"}}', ["x"]],
  ["a.b", '{"a":{"b":"nested"},"a.b":"dotted"}', ["nested"]],
  ["a", '{"a":{"b":1}}', []],
  ["a", '{"a":null}', []],
  ["a", `{"a":${"[".repeat(100_000)}1${"]".repeat(100_000)}}`, []],
  ["From", "From=%2B4912&To=1", ["+4912"]],
  ["header:x-shop", "", ["shop-1"]],
])("%s gives its values", ([key, body, values]) => {
  const config = { hashKey: "key", searchKeys: [key] };
  const headers = new Map([
    ["content-type", body.startsWith("From") ? "application/x-www-form-urlencoded" : "application/json"],
    ["x-shop", "shop-1"],
  ]);
  const message = new Message({ method: "POST", url: "http://a/", headers, body: Buffer.from(body) });
  expect(searchHashesOf(config, message)).toEqual(values.map((value) => searchHash(config, value)));
});
