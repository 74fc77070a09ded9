// Usage: pnpm fuzz [seconds] [seed]. It damages real requests, and holds the readers to JSON.parse and URLSearchParams.
import assert from "node:assert/strict";
import { batchItems } from "../batch.ts";
import { Message } from "../message.ts";
import { INBOUND_URL, judge, NO_SOURCE, NOW_MS } from "../samples/harness.ts";
import { samples } from "../samples/index.ts";
import { checkForm, checkJson } from "./oracle.fixture.ts";

const [seconds = 180, seed = 1] = process.argv.slice(2).map(Number);
const MAX_INPUT_BYTES = 20_000;
const KEPT_INPUTS = 500;

let state = seed;
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}
const pick = (list) => list[below(list.length)];

const PART = '--b\r\nContent-Disposition: form-data; name="payload"\r\n\r\n';
const TYPES = ["application/json", "application/x-www-form-urlencoded", "multipart/form-data; boundary=b"];
const PIECES = [
  ...'{}[]",:\\ \n-+.0e&=%é\0',
  ...[
    "{},",
    "[],",
    '"":0,',
    '"a.b":',
    "null",
    "1e999",
    "\\u0061",
    "\\ud83c",
    "\\udf89",
    "%22",
    "payload=",
    "\r\n",
    PART,
  ],
].map((piece) => Buffer.from(piece));

const events = samples.map((sample) => ({ ...sample.event(INBOUND_URL, NOW_MS), config: sample.config }));
const originals = [...events.map(({ body }) => body), Buffer.from(`${PART}{"type":"a"}\r\n--b--`)];
/** Inputs that were still valid after damage, so that it can add up. */
const survivors = [...originals];

function damage(bytes) {
  const start = below(bytes.length + 1);
  const end = start + below(below(40) + 1);
  const inserted = pick([
    () => Buffer.alloc(0),
    () => Buffer.from([below(256)]),
    () => pick(PIECES),
    () => Buffer.concat(Array(below(200)).fill(pick(PIECES))),
    () => Buffer.concat(Array(below(100)).fill(bytes.subarray(start, end))),
    () => pick(survivors),
  ])();
  const rest = bytes.subarray(below(2) ? start : end);
  return Buffer.concat([bytes.subarray(0, start), inserted, rest]).subarray(0, MAX_INPUT_BYTES);
}

async function check(body) {
  const isValid = checkJson(body, 1 + below(100));
  checkForm(body.toString("latin1").replace(/[^\0-\x7f]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`));
  const { config, ...event } = pick(events);
  const message = new Message({ ...event, headers: new Map(event.headers).set("content-type", pick(TYPES)), body });
  // `inspect` turns an exception into this answer. Only a certificate that cannot be fetched may give it otherwise.
  const verdict = await judge(message, pick([config, { ...config, secrets: [] }, NO_SOURCE]));
  assert.doesNotMatch(verdict.kind === "unavailable" ? verdict.reason : "", /unexpected/);
  batchItems(config.source, message);
  message.json()?.find("data.a.b.0.id")?.exact();
  return isValid;
}

async function fuzz() {
  const counts = { inputs: 0, validJson: 0, slowestCpuMs: 0 };
  for (const endMs = Date.now() + seconds * 1000; Date.now() < endMs; counts.inputs++) {
    let body = pick(below(4) ? survivors : originals);
    for (let left = 1 + below(below(4) + 1); left > 0; left--) body = damage(body);
    const before = process.cpuUsage();
    const isValid = await check(body).catch((error) => {
      console.error(`Input ${counts.inputs} of seed ${seed}, in base64: ${body.toString("base64")}`);
      throw error;
    });
    const { user, system } = process.cpuUsage(before);
    counts.slowestCpuMs = Math.max(counts.slowestCpuMs, (user + system) / 1000);
    if (isValid) survivors[counts.validJson++ % KEPT_INPUTS] = body;
  }
  console.log(counts);
}

await fuzz();
