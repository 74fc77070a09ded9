import assert from "node:assert/strict";
import { readForm } from "./form.ts";
import { readJson } from "./json.ts";
import { JsonScan } from "./json-scan.ts";

/** Throws unless the reader agrees with `JSON.parse` about these bytes, when they are scanned in slices of this size. */
export function checkJson(bytes, sliceBytes) {
  const scan = new JsonScan(bytes);
  for (let slices = 0; scan.state === "unfinished"; slices++) {
    assert(slices <= bytes.length, "the scan does not advance");
    scan.advance(sliceBytes);
  }
  const root = readJson(scan);
  let expected: unknown;
  try {
    expected = JSON.parse(bytes.toString());
  } catch {
    assert.equal(root, undefined);
    return false;
  }
  const unchecked = [[root, expected]];
  for (const [value, wanted] of unchecked) unchecked.push(...checkValue(value, wanted));
  return true;
}

/** Checks one level, and returns the pairs below it. */
function checkValue(value, wanted) {
  const written = value.bytes().toString();
  assert.equal(written, written.trim());
  assert.deepEqual(JSON.parse(written), wanted);
  assert.equal(value.get("no such key"), undefined);
  if (typeof wanted !== "object" || wanted === null) {
    assert.equal(value.primitive(), wanted);
    return [];
  }
  if (Array.isArray(wanted)) {
    assert.equal(value.length, wanted.length);
    assert.equal(value.get(`${wanted.length}`), undefined);
    assert.deepEqual(
      [...value.items()].map((item) => item.bytes()),
      wanted.map((_, index) => value.get(`${index}`).bytes()),
    );
  } else {
    assert.deepEqual(new Set([...value.entries()].map(([key]) => key)), new Set(Object.keys(wanted)));
  }
  // A key that is not valid UTF-8 has no name to ask for it by.
  return Object.entries(wanted).flatMap(([key, inner]) => (key.includes("\ufffd") ? [] : [[value.get(key), inner]]));
}

/** Throws unless the reader agrees with `URLSearchParams` about this ASCII text. */
export function checkForm(text) {
  const form = readForm("application/x-www-form-urlencoded", Buffer.from(text));
  // The constructor would take a leading question mark off.
  const expected = new URLSearchParams(`&${text}`);
  assert.deepEqual([...form], [...expected]);
  for (const name of expected.keys()) assert.equal(form.get(name), expected.get(name));
}
