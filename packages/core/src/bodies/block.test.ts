import fc from "fast-check";
import { expect, test } from "vitest";
import { Keyring, UnopenableError } from "../sealing/keyring.ts";
import { fillBlocks, newBlockId, openBlock, sealBlock } from "./block.ts";

const keyring = new Keyring([Buffer.alloc(32, 1)]);
const idOf = (number) => `01900000-0000-7000-8000-${`${number}`.padStart(12, "0")}`;

test("any requests come back from their blocks whole and in order, and only a lone one passes the bound", () => {
  const request = fc.tuple(fc.uint8Array(), fc.constantFrom(0, 1, 900, 300_000, 1_100_000));
  const roundTrip = (requests) => {
    const entries = requests.map(([head, size], index) => ({
      id: idOf(index),
      parts: [head, Buffer.alloc(size, index)],
    }));
    // All are sealed before any is opened, as in a commit, since they are built in one buffer.
    const blocks = fillBlocks(entries, "committed").map((some) => {
      const place = { id: newBlockId(some[0].id), tenantId: "tenant", stage: "committed" };
      const { sealed, plainBytes } = sealBlock(keyring, place, some);
      expect(some.length === 1 || plainBytes <= 512 * 1024).toBe(true);
      return { place, sealed };
    });
    const opened = blocks.flatMap(({ place, sealed }) => [...openBlock(keyring, place, sealed)]);
    expect(opened.map(([id]) => id)).toEqual(entries.map(({ id }) => id));
    expect(opened.every(([, request], index) => request.equals(Buffer.concat(entries[index].parts)))).toBe(true);
  };
  fc.assert(fc.property(fc.array(request, { maxLength: 8 }), roundTrip), { seed: 1, numRuns: 30 });
});

test("a block opens under no other id or account", () => {
  const place = { id: idOf(1), tenantId: "tenant", stage: "packed" };
  const { sealed } = sealBlock(keyring, place, [{ id: idOf(1), parts: [Buffer.from("request")] }]);
  expect(() => openBlock(keyring, { ...place, id: idOf(2) }, sealed)).toThrow(UnopenableError);
  expect(() => openBlock(keyring, { ...place, tenantId: "other" }, sealed)).toThrow(UnopenableError);
});
