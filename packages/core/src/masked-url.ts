import { MASK } from "./credentials.ts";

/** The path of a URL on these hosts is its credential. */
export const SECRET_PATH_HOSTS = /(^|\.)(slack|slack-gov|discord|discordapp)\.com\.?$/;
/** Anything shorter is no secret, and masking it would spoil ordinary words. */
const MIN_SECRET_CHARS = 6;

const hasSecretPath = (url: URL, hidesPath: boolean) =>
  url.pathname !== "/" && (hidesPath || SECRET_PATH_HOSTS.test(url.hostname));

/** A parameter with no `=` may be a token itself. */
const maskQuery = (search: string) =>
  search.replace(/([?&])([^&=]*=)?[^&]*/g, (_, separator, name = "") => separator + name + MASK);

/** A URL without what can be a credential. `hidesPath` is for one whose path may be, whatever its host. */
export function maskUrl(text: string, hidesPath = false): string {
  const url = URL.parse(text);
  if (!url) return MASK;
  if (url.protocol === "mailto:") return `mailto:${MASK}${url.pathname.slice(url.pathname.lastIndexOf("@"))}`;
  const userPart = url.username || url.password ? `${url.username && MASK}${url.password && `:${MASK}`}@` : "";
  const isPathSecret = hasSecretPath(url, hidesPath);
  if (!userPart && !isPathSecret && !url.search && !url.hash) return text;
  const path = isPathSecret ? `/${MASK}` : url.pathname;
  return `${url.protocol}//${userPart}${url.host}${path}${maskQuery(url.search)}${url.hash && `#${MASK}`}`;
}

/** Masks the credentials of a URL wherever a text, such as an error page, repeats them. */
export function maskEchoes(text: string, of: string | null, hidesPath = false): string {
  const url = URL.parse(of ?? "");
  if (!url) return text;
  const written = url.search.split(/[?&]/).map((parameter) => parameter.slice(parameter.indexOf("=") + 1));
  const path = hasSecretPath(url, hidesPath) ? [url.pathname.slice(1), url.pathname.split("/").at(-1) ?? ""] : [];
  return secretMasker([...path, ...written, ...url.searchParams.values()])(text);
}

/** Gives a function that masks these values in a text, also as JSON and a URL spell them. */
export function secretMasker(values: string[], minChars = MIN_SECRET_CHARS): (text: string) => string {
  // The longest goes first, or a name that is part of its password would leave the rest of that to be read.
  const secrets = values.filter(({ length }) => length >= minChars).sort((a, b) => b.length - a.length);
  const spellings = [
    ...new Set(
      secrets.flatMap((secret) => [
        secret,
        JSON.stringify(secret).slice(1, -1),
        encodeURIComponent(secret.toWellFormed()),
        new URLSearchParams([["", secret]]).toString().slice(1),
      ]),
    ),
  ];
  return (text) => spellings.reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
}

/** Masks every URL in an error's text, and a redirect's relative address. */
export function maskUrlsIn(error: string, hidesPath = false): string {
  return error
    .replace(/\b[a-z][a-z0-9+]{1,9}:\/\/\S+/gi, (url) => maskUrl(url, hidesPath))
    .replace(/(?<=Location: )(?![a-z]+:\/\/).+/i, (target) => (hidesPath ? MASK : target.replace(/\?.*/, maskQuery)));
}
