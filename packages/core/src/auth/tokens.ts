// Bearer tokens: fetched once for many attempts, and kept in this process's memory until they near their end.
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { exchangeBy, isSuccess, jsonAnswerOf } from "../delivery/exchange.ts";
import { secretMasker } from "../masked-url.ts";
import type { Settings } from "../settings/settings.ts";
import { SECOND_MS } from "../units.ts";
import { type AuthContext, type Authorization, withoutScheme } from "./auth-type.ts";

/** Past this the least recently used token is forgotten, and costs one more request when it is next needed. */
const KEPT_TOKENS = 2000;
/** A token is replaced this long before its end, or halfway through a shorter life. */
const RENEW_BEFORE_MS = 60 * SECOND_MS;
/** For a token whose server does not say. A 401 replaces it sooner. */
const ASSUMED_LIFETIME_MS = 600 * SECOND_MS;

export interface Token {
  value: unknown;
  lifetimeMs: number;
}

interface Kept {
  token: Promise<string>;
  /** While it is being fetched, the end of that request: on Workers one that is cancelled never settles. */
  usableUntilMs: number;
}

/** By settings, which every invocation of a Worker shares. */
const keptTokens = new WeakMap<Settings, LRUCache<string, Kept>>();

/** Posts a form to a token server, and gives the fields of its answer. */
export async function askTokenServer(
  { relay, send, deadline, destination }: AuthContext,
  url: string,
  form: Record<string, string | undefined>,
  authorization?: string,
): Promise<Record<string, unknown>> {
  const given = Object.entries(form).filter((field): field is [string, string] => field[1] !== undefined);
  const headers = new Map([
    ["content-type", "application/x-www-form-urlencoded"],
    ["accept", "application/json"],
    ["user-agent", "anyhook-relay"],
  ]);
  if (authorization) headers.set("authorization", authorization);
  const body = Buffer.from(new URLSearchParams(given).toString());
  const request = { url: new URL(url), method: "POST", headers, body, tls: destination.tls };
  const outcome = await exchangeBy(deadline, send, relay.settings, request);
  if (outcome.responseStatus === null) throw new Error(`${outcome.error}`);
  const answer = jsonAnswerOf(outcome);
  if (isSuccess(outcome) && !answer.error) return answer;
  // The rest of the answer is left out, as it may repeat the request.
  const words = [answer.error, answer.error_description].filter((text) => typeof text === "string").join(": ");
  const mask = secretMasker([withoutScheme(authorization ?? ""), form.assertion ?? ""]);
  throw new Error(`it answered ${outcome.responseStatus}${words && ` (${mask(words)})`}`);
}

/** `identity` is all that decides which token is given, credentials included, so no one is given another's. */
export async function bearerToken(
  { relay, deadline, destination }: AuthContext,
  url: string,
  identity: unknown[],
  fetchToken: () => Promise<Token>,
): Promise<Authorization> {
  const tokens = keptTokens.get(relay.settings) ?? new LRUCache<string, Kept>({ max: KEPT_TOKENS });
  keptTokens.set(relay.settings, tokens);
  const key = createHash("sha256")
    .update(JSON.stringify([identity, destination.tls]))
    .digest("base64");

  function startFetching(): Kept {
    const askedAtMs = relay.nowMs();
    const token = fetchToken().then(({ value, lifetimeMs: given }) => {
      if (typeof value !== "string" || !/^[!-~]+$/.test(value)) throw new Error("its answer holds no token");
      const lifetimeMs = given > 0 ? given : ASSUMED_LIFETIME_MS;
      fetching.usableUntilMs = askedAtMs + lifetimeMs - Math.min(RENEW_BEFORE_MS, lifetimeMs / 2);
      return value;
    });
    const fetching = { token, usableUntilMs: askedAtMs + deadline.ms };
    token.catch(() => {
      fetching.usableUntilMs = 0;
    });
    tokens.set(key, fetching);
    return fetching;
  }

  const found = tokens.get(key);
  const kept = found && found.usableUntilMs > relay.nowMs() ? found : startFetching();
  const token = await deadline.race(kept.token).catch(({ message }: Error) => {
    throw new Error(
      `The token server ${new URL(url).host} gave no token, so nothing was sent: ${message.replace(/\.?$/, ".")}`,
    );
  });
  return {
    headers: { authorization: `Bearer ${token}` },
    discard() {
      kept.usableUntilMs = 0;
    },
  };
}
