import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "@anyhook/testkit";
import { payloads } from "./payloads.ts";

export const CONNECTIONS = 64;

/** About three rounds of the payloads, and room for a thousand order keys. */
const DISTINCT_REQUESTS = 1000;

/** What sets one request apart from the others, by its number. */
export type Vary = (number: number) => { pathname?: string; headers?: Record<string, string> };

/** Each request after a line that gives its length, as load.lua reads them. */
function rawRequests(url: URL, vary: Vary): Buffer {
  const requests = Array.from({ length: DISTINCT_REQUESTS }, (_, number) => {
    const { headers, body } = payloads[number % payloads.length] as (typeof payloads)[number];
    const { pathname = url.pathname, headers: own } = vary(number);
    const lines = Object.entries({ host: url.host, ...headers, ...own, "content-length": body.length });
    const head = `POST ${pathname} HTTP/1.1\r\n${lines.map((pair) => pair.join(": ")).join("\r\n")}\r\n\r\n`;
    return [Buffer.from(`${head.length + body.length}\n${head}`), body];
  });
  return Buffer.concat(requests.flat());
}

/** Has wrk send as fast as it is answered. Gives the ids of the acknowledged events. */
export async function saturate(inboundUrl: string, seconds: number, scratch: string, vary: Vary = () => ({})) {
  const requests = join(scratch, "requests");
  writeFileSync(requests, rawRequests(new URL(inboundUrl), vary));
  const script = join(ROOT, "packages/bench/load.lua");
  const flags = ["-t1", `-c${CONNECTIONS}`, `-d${seconds}s`, "--timeout", "60s", "-s", script];
  const startMs = performance.now();
  const { stdout } = await promisify(execFile)("wrk", [...flags, inboundUrl, "--", requests], { maxBuffer: Infinity });
  const problem = stdout.match(/(Socket errors|Non-2xx).*/)?.[0];
  const ids = Array.from(stdout.matchAll(/^answer 200 (\S+)$/gm), (match) => match[1] as string);
  if (problem || ids.length === 0) throw new Error(`wrk reports: ${problem ?? "no answers"}`);
  return { startMs, ids };
}
