import type { LookupFunction } from "node:net";
import { type Environment, type Kind, readSetting, SECOND_MS } from "@anyhook/core";
import { LRUCache } from "lru-cache";
import { EnvHttpProxyAgent, setGlobalDispatcher } from "undici";
import { RefusedAddressError } from "./connections.ts";

/** A name is looked up this often, and not for each request. */
const JUDGED_NAME_MS = 10 * SECOND_MS;
const JUDGED_NAMES = 1000;

/** As undici's `EnvHttpProxyAgent` takes them. Empty text is none. */
export interface ProxySettings {
  httpProxy: string;
  httpsProxy: string;
  noProxy: string;
  /** Many proxies allow a tunnel only to port 443, so plain http is passed to them as a request. */
  proxyTunnel: false;
}

const proxyUrl: Kind<string> = {
  expected:
    "an http or https URL such as http://proxy.example.com:3128, with special characters in its password percent-encoded",
  parse(text) {
    const url = URL.parse(text.includes("://") ? text : `http://${text}`);
    const isPlain = url && /^https?:$/.test(url.protocol) && url.pathname + url.search + url.hash === "/";
    return isPlain && !/%(?![\da-f]{2})/i.test(url.href) ? url.href : null;
  },
};

const anyText: Kind<string> = { expected: "text", parse: (text) => text };

export function readProxy(env: Environment): ProxySettings | undefined {
  const own = readSetting(env, "ANYHOOK_OUTBOUND_PROXY", proxyUrl);
  if (own) return { httpProxy: own, httpsProxy: own, noProxy: "", proxyTunnel: false };
  const usual = (name: string, kind: Kind<string>) =>
    readSetting(env, name.toLowerCase(), kind) ?? readSetting(env, name, kind) ?? "";
  const [httpProxy, httpsProxy] = [usual("HTTP_PROXY", proxyUrl), usual("HTTPS_PROXY", proxyUrl)];
  if (!httpProxy && !httpsProxy) return undefined;
  return { httpProxy, httpsProxy, noProxy: usual("NO_PROXY", anyText), proxyTunnel: false };
}

/** Signing in through GitHub or an identity provider uses `fetch`. */
export function sendFetchThrough(proxy: ProxySettings): void {
  setGlobalDispatcher(new EnvHttpProxyAgent(proxy));
}

/**
 * A proxy looks a name up itself, so the guard judges it beforehand. The result rejects if it is refused. A name that
 * does not resolve here is left to the proxy, since a network that has one often resolves no outside names.
 */
export function nameJudge(guardedLookup: LookupFunction): (hostname: string) => Promise<void> {
  const verdicts = new LRUCache<string, Promise<void>>({
    max: JUDGED_NAMES,
    ttl: JUDGED_NAME_MS,
    memoMethod: (hostname) =>
      new Promise((resolve, reject) =>
        guardedLookup(hostname, { all: true }, (error) =>
          error instanceof RefusedAddressError ? reject(error) : resolve(),
        ),
      ),
  });
  return (hostname) => verdicts.memo(hostname);
}
