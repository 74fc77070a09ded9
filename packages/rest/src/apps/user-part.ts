import { Buffer } from "node:buffer";
import { type BasicAuth, type DestinationConfig, MASK } from "@anyhook/core";

/** Unlike `decodeURIComponent`, this leaves alone a % that begins no escape, as in a password that was pasted. */
const percentDecoded = (text: string) =>
  text.replace(/(%[0-9a-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll("%", ""), "hex").toString());

export function withoutUserPart(text: string): string {
  const url = URL.parse(text);
  return url?.username || url?.password ? Object.assign(url, { username: "", password: "" }).href : text;
}

/** A destination's URL as it was written. The name is masked too, since many services take a key there. */
export function withMaskedUserPart({ url, auth, isAuthOption }: DestinationConfig): string | null {
  if (url === null || auth?.type !== "basic" || isAuthOption) return url;
  return Object.assign(new URL(url), { username: auth.username && MASK, password: auth.password && MASK }).href;
}

export function authInUrl(text: string): BasicAuth | undefined {
  const { username, password } = new URL(text);
  if (!username && !password) return undefined;
  return { type: "basic", username: percentDecoded(username), password: percentDecoded(password) };
}
