import { LRUCache } from "lru-cache";
import { finalAddress, isLoopbackHost, parseAddress } from "../addresses.ts";
import type { Settings } from "../settings/settings.ts";

const JUDGED_URLS = 200;

export type GuardSettings = Pick<Settings, "privateDestinations" | "ingestUrl" | "needsHostNames" | "hasOnlyFetch">;

const HOW_TO_ALLOW = "ANYHOOK_ALLOW_PRIVATE_DESTINATIONS does not allow it";

/** Whether this destination may be on a private address, and may use plain http. */
export function mayBePrivate(url: URL, { privateDestinations }: GuardSettings): boolean {
  if (typeof privateDestinations === "boolean") return privateDestinations;
  return privateDestinations.includes(`${url.hostname}:${url.port || (url.protocol === "https:" ? 443 : 80)}`);
}

/** Why the relay will not connect to this IP address, or null if it will. */
export function addressRefusal(ip: string, privateAllowed: boolean): string | null {
  const address = parseAddress(ip);
  if (!address) return `${ip} is not an IP address`;
  const range = finalAddress(address).range();
  // Clouds keep their metadata services there.
  if (range === "linkLocal") return `${ip} is a link-local address, which is never allowed`;
  if (range === "unicast" || privateAllowed) return null;
  return `${ip} is a private or reserved address, and ${HOW_TO_ALLOW}`;
}

function isUnder(url: URL, base: URL): boolean {
  return url.origin === base.origin && `${url.pathname}/`.startsWith(base.pathname.replace(/\/?$/, "/"));
}

/**
 * Why this cannot be a destination, or null if it can. A name is judged again by `addressRefusal`, on
 * the addresses that it resolves to when the relay connects.
 */
export function urlRefusal(text: string, settings: GuardSettings): string | null {
  const url = URL.parse(text);
  if (!url && /^https?:.*@/i.test(text)) return "it is not a valid URL; in a password, write / ? # as %2F %3F %23";
  if (!url || !/^https?:$/.test(url.protocol)) return "it is not a full URL that begins with https://";
  if (isUnder(url, new URL(settings.ingestUrl))) return "it is under this relay's own ingest URL, so events would loop";
  if (settings.needsHostNames && parseAddress(url.hostname))
    return "Cloudflare Workers cannot send to an IP address; give the server a host name";

  const privateAllowed = mayBePrivate(url, settings);
  const literalRefusal = parseAddress(url.hostname) && addressRefusal(url.hostname, privateAllowed);
  if (literalRefusal) return literalRefusal;
  if (privateAllowed) return null;
  if (isLoopbackHost(url.hostname)) return `${url.hostname} is the relay's own machine, and ${HOW_TO_ALLOW}`;
  return url.protocol === "http:" ? `it uses plain http, and ${HOW_TO_ALLOW}` : null;
}

const judged = new WeakMap<GuardSettings, LRUCache<string, { refusal: string | null }>>();

/** As `urlRefusal`, which is slow enough to matter on every attempt. */
export function rememberedRefusal({ href }: URL, settings: GuardSettings): string | null {
  const refusals = judged.get(settings) ?? new LRUCache({ max: JUDGED_URLS });
  judged.set(settings, refusals);
  if (!refusals.has(href)) refusals.set(href, { refusal: urlRefusal(href, settings) });
  return refusals.get(href)?.refusal ?? null;
}
