import { Buffer } from "node:buffer";
import type { BasicAuth } from "@anyhook/core";
import { MASK } from "@anyhook/core";
import { invalid } from "../input/parse.ts";

/** Unlike `decodeURIComponent`, this leaves alone a % that begins no escape, as in a password that was pasted. */
const percentDecoded = (text: string) =>
  text.replace(/(%[0-9a-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll("%", ""), "hex").toString());

export function withoutUserPart(text: string): string {
  const url = URL.parse(text);
  return url?.username || url?.password ? Object.assign(url, { username: "", password: "" }).href : text;
}

/** The name is masked too, since many services take a key there. */
export function withMaskedUserPart(url: string, auth: BasicAuth | undefined): string {
  if (!auth) return url;
  return Object.assign(new URL(url), { username: auth.username && MASK, password: auth.password && MASK }).href;
}

/**
 * The credentials in a URL, if it has any. A mask stands for the stored value, but only at the stored origin, so that
 * someone who cannot read a password cannot have it sent to a server of their own.
 */
export function authInUrl(
  text: string,
  stored: { url: string | null; auth?: BasicAuth } | undefined,
  field: string,
): BasicAuth | undefined {
  const url = new URL(text);
  if (!url.username && !url.password) return undefined;
  const kept = URL.parse(stored?.url ?? "")?.origin === url.origin ? stored?.auth : undefined;
  function read(part: "username" | "password"): string {
    if (url[part] !== MASK) return percentDecoded(url[part]);
    if (kept?.[part]) return kept[part];
    throw invalid(field, `has a masked ${part}, and none is stored for that origin`, `Write out the ${part}.`);
  }
  return { type: "basic", username: read("username"), password: read("password") };
}
