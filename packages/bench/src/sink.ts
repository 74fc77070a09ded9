import { createHmac } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { githubSignature } from "./payloads.ts";

const ANSWER = Buffer.from("HTTP/1.1 200 OK\r\ncontent-length: 0\r\n\r\n");
const CHECKED_ONE_IN = 100;
const GIVE_UP_AFTER_SILENCE_MS = 30_000;

/** A destination on bare sockets, since what it spends is taken from the contender beside it. */
export async function startSink() {
  const arrivedAtMs = new Map<string, number>();
  const sockets = new Set<Socket>();
  let requests = 0;
  let forged = 0;
  let replayed = 0;

  function isGenuine(head: string, body: Buffer): boolean {
    const [, time, given] = head.match(/^anyhook-signature: t=(\d+),v1=(\w+)/im) ?? [];
    const expected = createHmac("sha256", sink.signingSecret).update(`${time}.`).update(body).digest("hex");
    return (
      given === expected &&
      (sink.transformedMark ? body.includes(sink.transformedMark) : head.includes(githubSignature(body)))
    );
  }

  /** Answers the request at the start of `bytes`, if it is whole, and returns the rest. */
  function answer(socket: Socket, bytes: Buffer): Buffer {
    const bodyStart = bytes.indexOf("\r\n\r\n") + 4;
    if (bodyStart < 4) return bytes;
    const head = bytes.toString("latin1", 0, bodyStart);
    const end = bodyStart + Number(head.match(/^content-length: (\d+)/im)?.[1]);
    if (bytes.length < end) return bytes;
    const match = /^(x-anyhook-event-id: )(\S+)/im.exec(head) as RegExpExecArray;
    // A slice of the head would keep all of it in memory.
    const id = bytes.toString("latin1", match.index + (match[1] as string).length, match.index + match[0].length);
    if (!arrivedAtMs.has(id)) arrivedAtMs.set(id, performance.now());
    if (/^x-anyhook-replay:/im.test(head)) replayed++;
    if (requests++ % CHECKED_ONE_IN === 0 && !isGenuine(head, bytes.subarray(bodyStart, end))) forged++;
    socket.write(ANSWER);
    return bytes.subarray(end);
  }

  const server = createServer({ noDelay: true }, (socket) => {
    let unread: Buffer = Buffer.alloc(0);
    sockets.add(socket);
    socket
      .on("data", (chunk: Buffer) => {
        unread = answer(socket, unread.length > 0 ? Buffer.concat([unread, chunk]) : chunk);
      })
      .on("error", () => socket.destroy())
      .on("close", () => sockets.delete(socket));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const sink = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    signingSecret: "",
    /** Text that a script adds to each body. A changed body no longer has GitHub's signature. */
    transformedMark: "",
    replayed: () => replayed,
    /** When each of these events first arrived. Throws if one never does, or if a checked delivery was wrong. */
    async arrivals(ids: string[]): Promise<number[]> {
      let missing = ids;
      for (let progressAtMs = performance.now(); missing.length > 0; await sleep(100)) {
        const still = missing.filter((id) => !arrivedAtMs.has(id));
        if (still.length < missing.length) progressAtMs = performance.now();
        missing = still;
        if (performance.now() - progressAtMs > GIVE_UP_AFTER_SILENCE_MS) {
          throw new Error(`${missing.length} of ${ids.length} acknowledged events never arrived.`);
        }
      }
      if (forged > 0) throw new Error(`${forged} deliveries had a wrong body or signature.`);
      return ids.map((id) => arrivedAtMs.get(id) as number);
    },
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
  return sink;
}

export type Sink = Awaited<ReturnType<typeof startSink>>;
