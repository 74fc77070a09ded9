// A destination's `auth` and `tls`, between the API and what is stored.
import {
  type Auth,
  checkTls,
  type DestinationConfig,
  type KIND_OPTIONS,
  MASK,
  maskUrl,
  NO_TLS_ON_WORKERS,
  OptionError,
  type Relay,
  secretsOfAuth,
  type TlsOptions,
  typeOfAuth,
  urlRefusal,
} from "@anyhook/core";
import type { z } from "@hono/zod-openapi";
import { invalid } from "../input/parse.ts";
import { authInUrl, withoutUserPart } from "./user-part.ts";

interface Given {
  url?: string | null;
  auth?: z.output<typeof KIND_OPTIONS.auth> | null;
  tls?: TlsOptions | null;
  headers?: Record<string, string> | null;
}

type Credentials = Pick<DestinationConfig, "auth" | "isAuthOption" | "tls">;

/** `URL.origin` is the same for all URLs whose scheme a browser does not know. */
export function isSameOrigin(a: string | null | undefined, b: string | null | undefined): boolean {
  const [first, second] = [a, b].map((text) => URL.parse(text ?? ""));
  return first?.protocol === second?.protocol && first?.host.toLowerCase() === second?.host.toLowerCase();
}

export function showCredentials({ auth, tls }: DestinationConfig) {
  return {
    auth: auth ? { ...auth, ...Object.fromEntries(secretsOfAuth(auth).map(([field]) => [field, MASK])) } : null,
    tls: tls ? { ...tls, key: tls.key && MASK } : null,
  };
}

/** For someone who may not see what a URL can hold. */
export const withMaskedTokenUrl = (auth: Given["auth"] = null) =>
  auth?.type === "oauth2" ? { ...auth, token_url: maskUrl(auth.token_url) } : auth;

/** Turns an `OptionError` into the API's refusal. `at` is what comes before its field's name. */
export function checkedAt<Value>(at: string, check: () => Value): Value {
  try {
    return check();
  } catch (error) {
    throw error instanceof OptionError ? invalid(at + error.field, error.message) : error;
  }
}

/**
 * A mask stands for the stored secret, but only while it goes to the same servers. Otherwise someone who cannot read a
 * secret could have it, or a token, sent to a server of their own.
 */
function unmasked(
  auth: Auth,
  url: string,
  stored: DestinationConfig | undefined,
  refuse: (field: string) => Error,
): Auth {
  const before = stored?.auth;
  const tokenUrlOf = (one: Auth) => (one.type === "oauth2" ? one.token_url : undefined);
  const staysPut =
    before?.type === auth.type && isSameOrigin(stored?.url, url) && isSameOrigin(tokenUrlOf(before), tokenUrlOf(auth));
  const kept = new Map(staysPut ? secretsOfAuth(before) : []);
  const masked = secretsOfAuth(auth).filter(([, value]) => value === MASK);
  for (const [field] of masked) if (!kept.has(field)) throw refuse(field);
  return { ...auth, ...Object.fromEntries(masked.map(([field]) => [field, kept.get(field)])) };
}

function checkTokenServer(relay: Relay, auth: Auth, stored: Auth | undefined, at: string): void {
  const server = typeOfAuth(auth).tokenServer?.(auth);
  if (!server || (stored && server.url === typeOfAuth(stored).tokenServer?.(stored).url)) return;
  const field = `${at}auth.${server.field}`;
  const refusal = urlRefusal(server.url, relay.settings);
  if (refusal) throw invalid(field, `names a token server that is refused: ${refusal}`);
  if (withoutUserPart(server.url) !== server.url || server.url.includes(MASK))
    throw invalid(field, "must hold neither a user part nor the mask", "Write out the token server's plain URL.");
}

function buildAuth(
  relay: Relay,
  { auth: option, headers }: Given,
  url: string,
  stored: DestinationConfig | undefined,
  at: string,
): Credentials {
  const inUrl = authInUrl(url);
  const hasOwnHeader = Object.keys(headers ?? {}).some((name) => name.toLowerCase() === "authorization");
  if (inUrl) {
    // A user part also reads back as `auth`, masked, and may be sent back so.
    const isEcho = option?.type === "basic" && secretsOfAuth(option).every(([, value]) => value === MASK);
    if (option && !isEcho) throw invalid(`${at}url`, "has a user part, and auth is set too", "Keep one of the two.");
    if (hasOwnHeader)
      throw invalid(`${at}url`, "has a user part, and headers has an Authorization", "Keep one of the two.");
    const refuse = (part: string) =>
      invalid(`${at}url`, `has a masked ${part}, and none is stored for that origin`, `Write out the ${part}.`);
    return { auth: unmasked(inUrl, url, stored, refuse) };
  }
  if (!option) return {};
  if (hasOwnHeader) throw invalid(`${at}auth`, "is set, and headers has an Authorization", "Keep one of the two.");
  const refuse = (field: string) =>
    invalid(
      `${at}auth.${field}`,
      "must be given again, as none is stored for that origin",
      "Write it out in place of the mask.",
    );
  // Only `check` turns a key file that was given as an object into text.
  const whole = unmasked(option as Auth, url, stored, refuse);
  const auth = checkedAt(`${at}auth.`, () => typeOfAuth(whole).check?.(whole) ?? whole);
  checkTokenServer(relay, auth, stored?.auth, at);
  return { auth, isAuthOption: true };
}

function buildTls(
  relay: Relay,
  { tls }: Given,
  urls: string[],
  stored: TlsOptions | undefined,
  at: string,
): TlsOptions | undefined {
  if (!tls?.ca && !tls?.cert && !tls?.key) return undefined;
  if (relay.settings.hasOnlyFetch)
    throw invalid(`${at}tls`, `is refused: ${NO_TLS_ON_WORKERS}`, "Use auth, or run the relay on Node.");
  if (!urls.some((url) => new URL(url).protocol.endsWith("s:")))
    throw invalid(`${at}tls`, "is set, and the URL does not use TLS");
  if (tls.key === MASK && !stored?.key) throw invalid(`${at}tls.key`, "is the mask, and no key is stored behind it");
  return checkedAt(`${at}tls.`, () => checkTls({ ...tls, key: tls.key === MASK ? stored?.key : tls.key }));
}

/** `given.url` has passed the address guard. */
export function buildCredentials(
  relay: Relay,
  given: Given,
  stored: DestinationConfig | undefined,
  at: string,
): Credentials {
  if (!given.url) return {};
  const { auth, isAuthOption } = buildAuth(relay, given, given.url, stored, at);
  const tokenUrl = auth && typeOfAuth(auth).tokenServer?.(auth).url;
  return {
    auth,
    isAuthOption,
    tls: buildTls(relay, given, tokenUrl ? [given.url, tokenUrl] : [given.url], stored?.tls, at),
  };
}
