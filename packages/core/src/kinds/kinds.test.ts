import fc from "fast-check";
import { expect, test } from "vitest";
import { KINDS } from "./index.ts";
import { messageBodyOf } from "./sqs.ts";

const PUBLIC_ONLY = { privateDestinations: false, ingestUrl: "https://hooks.example.com/in" };

test.for([
  ["sqs", "https://127.0.0.1/1/orders", "private or reserved"],
  ["s3", "http://bucket.example.com/", "plain http"],
  ["amqp", "amqp://rabbit.example.com", "plain amqp"],
  ["amqp", "amqps://LOCALHOST/vhost", "own machine"],
  ["amqp", "amqps://[::1]", "private or reserved"],
  // A resolver reads these as 127.0.0.1, though a URL of this scheme leaves them as they are.
  ["amqp", "amqps://2130706433", "private or reserved"],
  ["amqp", "amqps://0x7f.1", "private or reserved"],
])("the address guard refuses the %s URL %s", ([kind, url, cause]) => {
  expect(KINDS[kind].urlRefusal(url, PUBLIC_ONLY)).toContain(cause);
});

test("a listed broker is allowed at its scheme's own port", () => {
  const settings = { ...PUBLIC_ONLY, privateDestinations: ["127.0.0.1:5672"] };
  expect(KINDS.amqp.urlRefusal("amqp://127.0.0.1", settings)).toBeNull();
  expect(KINDS.amqp.urlRefusal("amqps://127.0.0.1", settings)).toContain("private");
});

test("any body becomes text that SQS takes, and decodes to the same bytes", () => {
  const bodies = fc.oneof(
    fc.uint8Array(),
    fc.string({ unit: "binary" }).map((text) => Buffer.from(text)),
  );
  const isTaken = (code) => [9, 10, 13].includes(code) || (code >= 32 && code !== 0xfffe && code !== 0xffff);
  const roundTrip = fc.property(bodies, (body) => {
    const { text, encoding } = messageBodyOf(body);
    expect(text !== "" && [...text].every((character) => isTaken(character.codePointAt(0)))).toBe(true);
    expect(Buffer.from(text, encoding)).toEqual(Buffer.from(body));
  });
  fc.assert(roundTrip, { seed: 18, examples: [[Buffer.from("\uffff")], [Buffer.from("\0")], [Buffer.alloc(0)]] });
});
