// A stored request as a script is given it, and the script's result as a request that may be sent.
import { Buffer, isUtf8 } from "node:buffer";
import { MAX_INFLATED_BYTES, type SourceConfig, withoutSignature } from "@anyhook/providers";
import {
  type ReturnedRequest,
  SCRIPT_BODY_BYTES,
  SCRIPT_BODY_MIB,
  ScriptFailure,
  type ScriptRequest,
  TOO_LARGE,
} from "@anyhook/sandbox/job";
import { forwardedHeaders, HEADER_NAME, isReservedHeader } from "../delivery/headers.ts";
import { messageOf } from "../provider-input.ts";
import type { Payload } from "../sealing/records.ts";
import { KIB, MIB } from "../units.ts";

/** Stands for the URL of a destination that has no HTTP one. A script may change its path and query. */
export const NO_URL = "https://destination.invalid/";
const METHODS = ["POST", "PUT", "PATCH", "DELETE", "GET"];
/** The URL and the headers together. Few servers take half as much. */
const MAX_HEAD_CHARS = 64 * KIB;

/** A script may build its path from a sender's text, which must not climb out of the destination's own path. */
const PARENT_SEGMENT = /(^|[/\\])(\.|%2e){2}($|[/\\;])/i;

const utf8 = new TextDecoder();

/** Throws `ScriptFailure` where the body is not one that a script can be given. */
export function requestForScript(payload: Payload, url: string): ScriptRequest {
  const body = messageOf(payload).inflated();
  if (!body) {
    const limit = `${MAX_INFLATED_BYTES / MIB} MiB`;
    throw new ScriptFailure(
      `The compressed body is damaged or unpacks to over ${limit}, so a script cannot be given it.`,
    );
  }
  if (body.length > SCRIPT_BODY_BYTES) {
    throw new ScriptFailure(
      `The body is too large for a script: ${body.length} bytes, and the limit is ${SCRIPT_BODY_MIB} MiB.`,
    );
  }
  if (!isUtf8(body)) throw new ScriptFailure("The body is not UTF-8 text, so a script cannot be given it.");
  const { method, path, query } = payload;
  const headers = Object.fromEntries(forwardedHeaders(payload.headers));
  return { method, url, path, query: query ?? "", headers, body: utf8.decode(body) };
}

/** A script's result, once it has been checked. */
export interface Rewritten {
  payload: Payload;
  /** Set where the script gave another URL, in full. */
  url?: string;
  bodyChanged: boolean;
  /** The names of the headers that the script set or changed. */
  setHeaders: string[];
  /** Those that it may not set, and that were left out. */
  refusedHeaders: string[];
}

/** Unescaped, a letter such as ü would go out as one byte of Latin-1. The sender's own spelling is left as it is. */
const escaped = (text: string, given: string) =>
  text === given ? text : text.toWellFormed().replace(/\P{ASCII}+/gu, encodeURIComponent);

function targetOf(payload: Payload, given: ScriptRequest, returned: ReturnedRequest) {
  if (returned.url !== given.url) {
    const url = URL.parse(returned.url);
    if (!url) throw new ScriptFailure("The url that the script returned is not a URL.");
    if (given.url === NO_URL) return { path: url.pathname, query: url.search.slice(1) || null };
    if (url.origin !== new URL(given.url).origin || url.username || url.password) {
      throw new ScriptFailure("The script may change the URL's path and query, but not its origin.");
    }
    return { url: url.origin + url.pathname + url.search, path: "", query: null };
  }
  if (returned.path === given.path && returned.query === given.query)
    return { path: payload.path, query: payload.query };
  const [path = "", ...inPath] = escaped(returned.path, given.path).split("?");
  if (PARENT_SEGMENT.test(path)) throw new ScriptFailure('The path that the script returned must not hold "..".');
  const query = [inPath.join("?"), escaped(returned.query, given.query)].filter(Boolean).join("&");
  return { path: path === "" || path.startsWith("/") ? path : `/${path}`, query: query || null };
}

function checkHeader(name: string, value: string): void {
  const shown = JSON.stringify(name.slice(0, 100));
  if (!HEADER_NAME.test(name)) throw new ScriptFailure(`The script set a header whose name is not valid: ${shown}.`);
  if (!/^[\t -~]*$/.test(value)) {
    throw new ScriptFailure(`The header ${shown} that the script set must be printable ASCII, on one line.`);
  }
}

/** A body that a script makes is UTF-8, whatever the sender's was called. */
const labelledUtf8 = ([name, value]: [string, string]): [string, string] => [
  name,
  name === "content-type" ? value.replace(/(;\s*charset=)(?!"?utf-8)[^;]*/i, "$1utf-8") : value,
];

/** Throws `ScriptFailure` where the script returned something that may not be sent. */
export function rewrite(
  payload: Payload,
  given: ScriptRequest,
  returned: ReturnedRequest,
  sender: Pick<SourceConfig, "source" | "options">,
): Rewritten {
  const method = returned.method.toUpperCase();
  if (method !== given.method && !METHODS.includes(method)) {
    throw new ScriptFailure(`The method that the script returned must be one of ${METHODS.join(", ")}.`);
  }
  const all = Object.entries(returned.headers);
  if (returned.url.length + returned.path.length + returned.query.length + all.join().length > MAX_HEAD_CHARS) {
    throw new ScriptFailure(`The URL and headers that the script returned are over ${MAX_HEAD_CHARS / KIB} KiB.`);
  }
  const untouched = all.filter(([name, value]) => given.headers[name] === value);
  const changed = all.filter(([name, value]) => given.headers[name] !== value);
  const set = changed.filter(([name]) => !isReservedHeader(name));
  for (const [name, value] of set) checkHeader(name, value);

  const text = method === "GET" && (given.body || returned.body) ? "" : returned.body;
  const body = text === null ? payload.body : Buffer.from(text);
  if (text !== null && body.length > SCRIPT_BODY_BYTES) throw new ScriptFailure(TOO_LARGE);
  const kept = text === null ? untouched : withoutSignature(untouched, sender).map(labelledUtf8);
  // These two are about the request and its bytes, so they follow those and not the script.
  const isCarried = (name: string) => name === "x-anyhook-hops" || (name === "content-encoding" && text === null);
  const headers = [
    ...[...kept, ...set].filter(([name]) => name !== "content-encoding"),
    ...payload.headers.filter(([name]) => isCarried(name)),
  ];
  const { url, path, query } = targetOf(payload, given, returned);
  return {
    payload: { ...payload, method, path, query, headers, body },
    url,
    bodyChanged: text !== null,
    setHeaders: set.map(([name]) => name),
    refusedHeaders: changed.map(([name]) => name).filter(isReservedHeader),
  };
}
