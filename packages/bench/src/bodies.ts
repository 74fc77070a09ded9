// What it costs to inspect and route one event, for the bodies that are dearest to read. Times are CPU time.
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { MIB, type Route, routeEvent } from "@anyhook/core";
import { inspect, Message } from "@anyhook/providers";
import { figure, table } from "./output.ts";

const FIELDS = '"type":"a","id":12345678901234567890';
const FORM = "application/x-www-form-urlencoded";

/** Written in place, since building a body from strings would raise the peak of memory before anything is read. */
function filled(size: number, start: string, unit: string, end: string): Buffer {
  const units = Math.floor((size - start.length - end.length) / unit.length);
  const body = Buffer.alloc(start.length + units * unit.length + end.length);
  body.write(start);
  body.write(end, body.length - end.length);
  return body.fill(unit, start.length, body.length - end.length);
}

const SHAPES: Record<string, (size: number) => { body: Buffer; contentType?: string }> = {
  "`[{},{},…]`": (size) => ({ body: filled(size, '{"d":[', "{},", `{}],${FIELDS}}`) }),
  "`[0,0,…]`": (size) => ({ body: filled(size, '{"d":[', "0,", `0],${FIELDS}}`) }),
  "`[[[…]]]`"(size) {
    const body = filled(size, '{"d":', "[[", `,${FIELDS}}`);
    const end = body.length - FIELDS.length - 2;
    return { body: body.fill("]", (5 + end) / 2, end) };
  },
  "One object's keys": (size) => ({ body: filled(size, "{", '"":0,', `${FIELDS}}`) }),
  "One string": (size) => ({ body: filled(size, '{"d":"', "abc\\n", `",${FIELDS}}`) }),
  "`[{},{},…]` in a form": (size) => ({
    body: filled(size, 'payload={"d":[', "%7B%7D,", `{}],${FIELDS}}`),
    contentType: FORM,
  }),
};

const rules = { match: { type: "a", "d.1000000.x": undefined }, orderKey: "id" };
const route = { config: { hashKey: "key" }, destinations: [{ id: "only", rules }] } as unknown as Route;

const messageOf = (body: Buffer, contentType = "application/json") =>
  new Message({ method: "POST", url: "https://relay.test/", headers: new Map([["content-type", contentType]]), body });

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function measure(shape: string, size: number) {
  const { body, contentType } = (SHAPES[shape] as (typeof SHAPES)[string])(size);
  const [startRss, startMs] = [process.memoryUsage.rss(), cpuMs()];
  let [turnMs, longestMs] = [startMs, 0];
  const takeTurn = () => {
    longestMs = Math.max(longestMs, cpuMs() - turnMs);
    turnMs = cpuMs();
  };
  const neighbour = setInterval(takeTurn);
  const message = messageOf(body, contentType);
  const verdict = await inspect(message, { source: null, secrets: [], options: {} }, { nowMs: 0, fetch });
  const routed = verdict.kind === "event" ? routeEvent(route, verdict, message) : undefined;
  takeTurn();
  clearInterval(neighbour);
  if (!routed?.orderHashes?.[0]) throw new Error(`${shape} was not routed`);
  return [cpuMs() - startMs, longestMs, (process.resourceUsage().maxRSS * 1024 - startRss) / MIB];
}

/** The middle of three runs, each in a new process so that its peak of memory is its own. */
function measureApart(shape: string, size: number): number[] {
  const run = (): number[] =>
    JSON.parse(execFileSync(process.execPath, [import.meta.filename, shape, `${size}`], { encoding: "utf8" }));
  const runs = [run(), run(), run()];
  return [0, 1, 2].map((column) => runs.map((each) => each[column] as number).sort((a, b) => a - b)[1] as number);
}

/** Microseconds for two fields of each body, by `JSON.parse` and by the scan: the best of rounds that take turns. */
function compareOn(bodies: Buffer[]): number[] {
  const decoder = new TextDecoder();
  const readers = [
    (message: Message) => {
      const { action, sender } = JSON.parse(decoder.decode(message.body));
      return [action, sender?.id];
    },
    (message: Message) => [message.string("action"), message.scalar("sender.id")],
  ];
  const repeats = Math.ceil((4 * MIB) / Buffer.concat(bodies).length);
  const rounds = Array.from({ length: 15 }, () =>
    readers.map((read) => {
      const startMs = cpuMs();
      for (let left = repeats; left > 0; left--) for (const body of bodies) read(messageOf(body));
      return ((cpuMs() - startMs) * 1000) / repeats / bodies.length;
    }),
  );
  return readers.map((_, column) => Math.min(...rounds.map((round) => round[column] as number)));
}

function smallEvents(): string {
  const definitions: { examples: object[] }[] = createRequire(import.meta.url)("@octokit/webhooks-examples");
  const github = definitions.flatMap(({ examples }) => examples);
  const small = { action: "paid", created: 1767225600, sender: { id: 4242, email: "ada@example.com" }, live: true };
  const kinds = {
    "Four fields": [small],
    "GitHub's examples under 2 KiB": github.filter((example) => JSON.stringify(example).length < 2048),
    "All of GitHub's examples": github,
  };
  const rows = Object.entries(kinds).map(([name, values]) => {
    const bodies = values.map((value) => Buffer.from(JSON.stringify(value)));
    return [name, ...[Buffer.concat(bodies).length / bodies.length, ...compareOn(bodies)].map(figure)];
  });
  return table([["Event", "Bytes", "`JSON.parse`, µs", "Scan, µs"], ...rows]);
}

function largeBodies(): string {
  const rows = Object.keys(SHAPES).map((shape) => {
    const [small, large] = [2.5, 25].map((size) => measureApart(shape, size * MIB).map(figure));
    return [shape, ...[0, 1, 2].map((column) => `${small?.[column]} → ${large?.[column]}`)];
  });
  return table([["2.5 MiB → 25 MiB of", "CPU, ms", "Longest turn, ms", "Added memory, MiB"], ...rows]);
}

const [shape, size] = process.argv.slice(2);
console.log(shape ? JSON.stringify(await measure(shape, Number(size))) : `${smallEvents()}\n\n${largeBodies()}`);
