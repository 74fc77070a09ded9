import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_FORM_FIELDS, readForm } from "./form.ts";
import { checkForm } from "./oracle.fixture.ts";

const seed = 14;

test("a URL-encoded form reads as with URLSearchParams", () => {
  const unit = fc.constantFrom("a", "b", "=", "&", "+", "%", "%2", "%26", "%3d", "%C3%A9", "%FF", "%61", "?");
  fc.assert(fc.property(fc.string({ unit, maxLength: 20 }), checkForm), { seed, numRuns: 2000 });
});

test("a multipart form gives the fields that FormData wrote, without the files", async () => {
  const value = fc.string({ unit: fc.constantFrom("a", "é", "\r\n", "--", "%41", "+", 'name="x"') });
  const fields = fc.array(fc.tuple(fc.stringMatching(/^[\w[\] -]{1,8}$/), value), { minLength: 1 });
  const property = fc.asyncProperty(fields, async (written) => {
    const data = new FormData();
    data.append(written[0][0], new Blob([new Uint8Array([0, 13, 10, 45, 45, 255])]), "a.bin");
    for (const [name, text] of written) data.append(name, text);
    const response = new Response(data);
    const body = Buffer.from(await response.arrayBuffer());
    expect([...readForm(response.headers.get("content-type"), body)]).toEqual(written);
    expect(readForm(response.headers.get("content-type"), body.subarray(0, -8))).toBeUndefined();
  });
  await fc.assert(property, { seed, numRuns: 50 });
});

test("a multipart form may have a preamble, a quoted boundary and headers in any case", () => {
  const body =
    "hello\r\n--a b\r\nContent-Type: text/plain\r\ncontent-disposition: form-data; NAME=x\r\n\r\n1\r\n--a b--";
  expect(readForm('Multipart/Form-Data; charset=utf-8; boundary="a b"', Buffer.from(body)).get("x")).toBe("1");
});

test.each([
  ["application/x-www-form-urlencoded", "a=1&", ""],
  ["multipart/form-data; boundary=b", '--b\r\nContent-Disposition: form-data; name="a"\r\n\r\n1\r\n', "--b--"],
])("a form of %s with too many fields is not read at all", (type, field, end) => {
  expect(readForm(type, Buffer.from(field.repeat(MAX_FORM_FIELDS) + end)).get("a")).toBe("1");
  expect(readForm(type, Buffer.from(field.repeat(MAX_FORM_FIELDS + 1) + end))).toBeUndefined();
});
