import { randomBytes } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Keyring, UnopenableError } from "./keyring.ts";
import { payloadRecord } from "./records.ts";

const [oldKey, newKey] = [randomBytes(32), randomBytes(32)];
const keyring = new Keyring([oldKey]);
const place = { tenantId: "tenant", row: "payload 1" };
const seeded = { seed: 1, numRuns: 200 };
const anyBytes = fc.oneof(
  fc.uint8Array({ maxLength: 2000, size: "max" }),
  fc.nat(5000).map((n) => Buffer.alloc(n, "ab")),
);

test("any bytes open as they were sealed", () => {
  fc.assert(
    fc.property(anyBytes, (plain) => keyring.open(place, keyring.seal(place, plain)).equals(plain)),
    seeded,
  );
});

test("an envelope with any bit changed, or cut short, does not open", () => {
  fc.assert(
    fc.property(anyBytes, fc.nat(), fc.nat(7), (plain, position, bit) => {
      const envelope = keyring.seal(place, plain);
      const at = position % envelope.length;
      expect(() => keyring.open(place, envelope.subarray(0, at))).toThrow(UnopenableError);
      envelope[at] ^= 1 << bit;
      expect(() => keyring.open(place, envelope)).toThrow(UnopenableError);
    }),
    seeded,
  );
});

test("an envelope opens in no other row or account", () => {
  const envelope = keyring.seal(place, Buffer.from("secret"));
  expect(() => keyring.open({ ...place, row: "payload 2" }, envelope)).toThrow("damaged");
  expect(() => keyring.open({ ...place, tenantId: "another" }, envelope)).toThrow("damaged");
});

test("the first key seals and every key opens", () => {
  const both = new Keyring([newKey, oldKey]);
  expect(both.open(place, keyring.seal(place, Buffer.from("old"))).toString()).toBe("old");
  const fresh = both.seal(place, Buffer.from("new"));
  expect(new Keyring([newKey]).open(place, fresh).toString()).toBe("new");
  expect(() => keyring.open(place, fresh)).toThrow(`needs key ${both.keyIds[0]}`);
});

test("text is compressed before it is sealed", () => {
  expect(keyring.seal(place, Buffer.alloc(10_000, '{"a":1}')).length).toBeLessThan(500);
});

test("a request comes back with every field and byte", () => {
  const text = fc.string({ unit: "binary" });
  const request = fc.record(
    {
      method: text,
      base: text,
      path: text,
      query: fc.option(text),
      headers: fc.array(fc.tuple(text, text)),
      body: anyBytes.map((bytes) => Buffer.from(bytes)),
    },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(request, (payload) => {
      expect(payloadRecord.open(keyring, "t", "e", payloadRecord.seal(keyring, "t", "e", payload))).toEqual(payload);
    }),
    seeded,
  );
});

// Stored data must open in every later release, so these two envelopes never change.
test.each([
  [
    "plain",
    "AQCK9ZOHcEZ4h3Z4bR645cBZKHPOBckzYigBo6X0PKhRSCWEqcSWQpdRdKffzzGZD2lLHQ+t2+AkZJpBwW8Hrvjso11KecbpbmY775/sYHHDhP9LjI5Gws0ArR+B9lvbb8xSc27vUFBCu0xdkNKiRMTDfPEci/Z75g==",
    "hello",
  ],
  [
    "compressed",
    "AQGK9ZOHcEZ4h5/nnXhbOIVHQW9lep3AJPq2/iYrtpHxmT5DBBuIsbsX9KJD7MFrcC6Gnvq6V2xMXOUTlgTj0CEwe2aopdTubcsNHrbmKDX2K0ASFUb9o+zhnThmXaymK+VBNYKgEMO4LCWAvh8f9tUvz3bdzLjrgmfG6otiLM17hMyTah2JGyw/FA==",
    "hello".repeat(100),
  ],
])("a %s envelope of format 1 still opens", (_, stored, body) => {
  const payload = payloadRecord.open(
    new Keyring([Buffer.alloc(32, 1)]),
    "tenant",
    "event",
    Buffer.from(stored, "base64"),
  );
  expect(payload).toEqual({
    method: "POST",
    base: "b",
    path: "/p",
    query: "q",
    headers: [["h", "v"]],
    body: Buffer.from(body),
  });
});
