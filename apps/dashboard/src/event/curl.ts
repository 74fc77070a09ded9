import type { FullEvent } from "@anyhook/sdk/client";
import { quote } from "shlex";
import { MASK } from "../api/client.ts";
import { headerBytes, headerText } from "./header-text.ts";

/** In base64 this is still well under the 128 KiB that Linux allows one argument. */
export const MOST_PASTED_BYTES = 48_000;

const CONNECTION_HEADER =
  /^(host|content-length|connection|keep-alive|transfer-encoding|te|trailer|upgrade|expect|forwarded|cdn-loop|x-real-ip|(x-forwarded|cf|proxy)-.*)$/;

type Request = Pick<FullEvent, "id" | "method" | "path" | "query" | "inboundHeaders" | "inboundBody">;

function urlOf(base: string, { path, query }: Request): string {
  const [, address = "", ownQuery] = /^([^?#]*)\??([^#]*)/.exec(base) ?? [];
  const queries = [ownQuery, query].filter(Boolean).join("&");
  return (path ? address.replace(/\/$/, "") + path : address) + (queries && `?${queries}`);
}

/** A terminal would act on control characters, or change them, as they are pasted. */
const canBePasted = (text: string | null): text is string => text !== null && !/(?!\n)[\p{Cc}\p{Cf}]/u.test(text);

function quoteHeader(line: string, request: Request): string {
  const text = headerText(line, request);
  if (canBePasted(text)) return quote(text);
  const bytes = text === null ? headerBytes(line) : new TextEncoder().encode(text);
  return `"$(printf %s ${btoa(String.fromCharCode(...bytes))} | base64 -d)"`;
}

function headerOptions(request: Request): string[] {
  const { inboundHeaders } = request;
  const lines = Object.entries(inboundHeaders)
    .filter(([name, value]) => !CONNECTION_HEADER.test(name) && value !== MASK)
    // To curl, "name:" removes a header and "name;" sends it empty.
    .map(([name, value]) => (value ? `${name}: ${value}` : `${name};`));
  if (!("content-type" in inboundHeaders)) lines.push("content-type:");
  return lines.map((line) => `-H ${quoteHeader(line, request)}`);
}

/** A POSIX shell command that sends the event's request, byte for byte, to `base`. */
export function curlCommand(base: string, request: Request, bytes: Uint8Array): string {
  const start = `curl --globoff -X ${quote(request.method)} --url ${quote(urlOf(base, request))}`;
  const curl = (...body: string[]) => [start, ...headerOptions(request), ...body].join(" \\\n  ");
  const text = request.inboundBody;

  if (bytes.length === 0) return curl();
  if (bytes.length > MOST_PASTED_BYTES) return curl(`--data-binary ${quote(`@${request.id}.bin`)}`);
  if (canBePasted(text)) return curl(`--data-raw ${quote(text)}`);
  return `printf %s ${btoa(String.fromCharCode(...bytes))} | base64 -d | ${curl("--data-binary @-")}`;
}
