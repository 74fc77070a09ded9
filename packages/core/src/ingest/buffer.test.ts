import { PassThrough } from "node:stream";
import { setImmediate as turn } from "node:timers/promises";
import { expect, test } from "vitest";
import { KIB } from "../units.ts";
import { IngestBuffer } from "./buffer.ts";

/** Sizes are in units of 100 KiB. There is room for 100, and a body may be 30. */
const UNIT = 100 * KIB;

function newBuffer() {
  const buffer = new IngestBuffer(100 * UNIT);
  const clock = { ms: 0 };
  const relay = { settings: { maxBodyBytes: 30 * UNIT, uploadTimeoutMs: 120_000 }, nowMs: () => clock.ms };

  /** `state` is "arriving", "storing", "stored", or the cause of its refusal. */
  async function start(tenantId, declared, sent, reserved = 0) {
    const source = new PassThrough({ objectMode: true });
    const upload = {
      state: "arriving",
      async send(units) {
        source.write(new Uint8Array(Math.ceil(units * UNIT)));
        await turn();
      },
      async end() {
        source.end();
        await turn();
        return upload;
      },
    };
    const use = (body, reserve) =>
      new Promise((resolve) => {
        if (reserved) reserve(reserved * UNIT);
        const store = () => turn(resolve("stored"));
        Object.assign(upload, { state: "storing", units: body.length / UNIT, store });
      });
    buffer
      .withBody(relay, { tenantId, declaredBytes: declared * UNIT, source }, use)
      .catch((error) => error.overload.cause)
      .then((state) => Object.assign(upload, { state }));
    await upload.send(sent);
    return upload;
  }
  const whole = async (tenantId, units) => (await start(tenantId, units, units)).end();
  return { clock, start, whole };
}

const statesOf = (uploads) => uploads.map(({ state }) => state);
async function inOrder(tenants, start) {
  const uploads = [];
  for (const tenantId of tenants) uploads.push(await start(tenantId));
  return uploads;
}

test("a declared length costs nothing until its bytes come", async () => {
  const { start, whole } = newBuffer();
  const stalled = await inOrder("aaaaaabbbbbb", (tenantId) => start(tenantId, 30, 0.001));
  expect(statesOf([await whole("a", 29), await whole("c", 30)])).toEqual(["storing", "storing"]);
  expect(statesOf(stalled)).toEqual(Array(12).fill("arriving"));
});

test("one account fills half of the buffer at most, and what it has stored frees its room", async () => {
  const { whole } = newBuffer();
  const greedy = await inOrder("aaaaaa", (tenantId) => whole(tenantId, 10));
  expect(statesOf(greedy)).toEqual([...Array(5).fill("storing"), "body_memory"]);
  expect((await whole("b", 10)).state).toBe("storing");
  for (const upload of greedy.slice(0, 5)) await upload.store();
  expect((await whole("a", 30)).state).toBe("storing");
});

test("a small batch is charged for its items, and at most as one largest body", async () => {
  const { start } = newBuffer();
  const batch = async (tenantId) => (await start(tenantId, 1, 1, 1000)).end();
  const uploads = await inOrder("aab", batch);
  expect(statesOf(uploads)).toEqual(["storing", "body_memory", "storing"]);
  await uploads[0].store();
  expect((await batch("a")).state).toBe("storing");
});

test("a small event takes room from one larger upload at once, whoever's it is", async () => {
  const { start, whole } = newBuffer();
  const large = await inOrder("abcd", (tenantId) => start(tenantId, 26, 25));
  expect((await whole("e", 1)).state).toBe("storing");
  expect(statesOf(large)).toEqual(["arriving", "arriving", "arriving", "upload_displaced"]);
});

test("an account's event takes room from its own upload, and not from another's", async () => {
  const { start, whole } = newBuffer();
  const uploads = await inOrder("abc", (tenantId) => start(tenantId, 30, 29.5));
  expect((await whole("a", 1)).state).toBe("storing");
  expect(statesOf(uploads)).toEqual(["upload_displaced", "arriving", "arriving"]);
});

test("a large body takes room from smaller uploads only once they have stalled, and a trickle is a stall", async () => {
  const { start, whole, clock } = newBuffer();
  const small = await inOrder("abcdefghi", (tenantId) => start(tenantId, 12, 10));
  expect((await whole("z", 25)).state).toBe("body_memory");
  expect(statesOf(small)).toEqual(Array(9).fill("arriving"));

  clock.ms = 1001;
  for (const [index, upload] of small.entries()) await upload.send(index < 2 ? 0.001 : 0.7);
  expect((await whole("z", 25)).state).toBe("storing");
  expect(statesOf(small)).toEqual(["upload_displaced", "upload_displaced", ...Array(7).fill("arriving")]);
});

test("of more equal uploads than fit, the earliest finish whole", async () => {
  const { start } = newBuffer();
  const uploads = await inOrder("abcdefghij", (tenantId) => start(tenantId, 30, 1));
  for (let round = 1; round < 30; round++) for (const upload of uploads) await upload.send(1);
  for (const upload of uploads) await upload.end();
  expect(uploads.map(({ units }) => units)).toEqual([30, 30, 30, ...Array(7).fill(undefined)]);
});
