// What a request takes when it is sealed alone, and in each kind of block. docs/performance.md gives the method.
import { encodeRequest, fillBlocks, Keyring, newId, payloadRecord, sealBlock } from "@anyhook/core";
import type { BlockStage } from "@anyhook/db";
import { Seeded } from "@anyhook/testkit";
import { figure, table } from "./output.ts";
import { githubSignature, payloads } from "./payloads.ts";
import { sum } from "./statistics.ts";

/** About as many as share a commit at full load. */
const COMMIT_EVENTS = 24;

type Sample = (typeof payloads)[number];
const random = new Seeded("compression");
const keyring = new Keyring([random.bytes(32)]);

const shuffled = (samples: Sample[]) =>
  samples
    .map((sample) => ({ sample, place: random.fraction() }))
    .sort((one, other) => one.place - other.place)
    .map(({ sample }) => sample);

/** Gives each long number, hash, node id and time a random value, which is the same wherever it recurs in that body. */
function withOwnIds({ headers, body }: Sample): Sample {
  const replaced = new Map<string, string>();
  const like = (character: string) => random.pick([...(/\d/.test(character) ? "0123456789" : "abcdef")]);
  const text = `${body}`.replace(/\b[\da-f]{20,}\b|(?<="node_id":")[^"]+|\d\d:\d\d:\d\d|\d{5,}/g, (id) => {
    if (!replaced.has(id)) replaced.set(id, id.replace(/\w/g, like));
    return replaced.get(id) as string;
  });
  const own = Buffer.from(text);
  return { headers: { ...headers, "x-hub-signature-256": githubSignature(own) }, body: own };
}

function bytesForEach(samples: Sample[]): number[] {
  const events = samples.map(({ headers, body }) => {
    const payload = { method: "POST", base: "", path: "", query: null, headers: Object.entries(headers), body };
    return { id: newId(Date.now()), payload, parts: encodeRequest(payload) };
  });
  const inBlocks = (some: typeof events, stage: BlockStage) =>
    fillBlocks(some, stage).map((block) => sealBlock(keyring, { id: "", tenantId: "", stage }, block).sealed);
  const commits = events.flatMap((_, at) => (at % COMMIT_EVENTS === 0 ? [events.slice(at, at + COMMIT_EVENTS)] : []));
  return [
    events.map(({ id, payload }) => payloadRecord.seal(keyring, "", id, payload)),
    commits.flatMap((commit) => inBlocks(commit, "committed")),
    inBlocks(events, "packed"),
  ].map((envelopes) => sum(envelopes.map(({ length }) => length)) / events.length);
}

const orders = {
  "In the examples' order": payloads,
  Shuffled: shuffled(payloads),
  "Shuffled, each with ids of its own": shuffled(payloads).map(withOwnIds),
};
console.log(
  table([
    ["Bytes for a request", "Alone", `In a commit of ${COMMIT_EVENTS}`, "Packed"],
    ...Object.entries(orders).map(([title, samples]) => [title, ...bytesForEach(samples).map(figure)]),
  ]),
);
