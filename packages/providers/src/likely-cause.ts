import { detectProvider } from "./detect.ts";
import { Message } from "./message.ts";
import type { Rejection, Scheme } from "./schemes/scheme.ts";
import type { InspectionContext, SourceConfig } from "./types.ts";

/** Anyone can cause a rejection, and each other URL costs a hash of the body for each secret. */
const MAX_RECHECKED_BYTES = 16 * 1024;

/** Forms that no provider gives a signing secret. They are only hints, since some secrets are whatever a person typed. */
const MISTAKEN_SECRETS: [form: RegExp, looksLike: string][] = [
  [/^(["'`]).*\1$/s, "is in quotes, which count as part of it"],
  [/^(\$\{\w+\}|\$[A-Z_][A-Z\d_]*|%[A-Z_]+%)$/, "looks like the name of a variable, and not its value"],
  [/^[A-Z][A-Z\d]*(_[A-Z\d]+)+=[^=]/, "begins with the name of a variable, which counts as part of it"],
  [/[*•]{4}|…|\.{3}$/, "looks masked or cut short"],
  [/^https?:\/\//, "is a URL"],
  [/^(gh[pousr]_|github_pat_|glpat-|xox[abpr]-|xapp-|shpat_)/, "looks like an API token, which signs no webhook"],
  [/^pk_(live|test)_/, "looks like a publishable key, which signs no webhook"],
];

/** A sentence on what is probably wrong, where the request or the settings show more than the scheme could say. */
export async function likelyCause(
  rejection: Rejection,
  scheme: Scheme,
  message: Message,
  config: SourceConfig,
  context: InspectionContext,
): Promise<string | undefined> {
  const url = rejection.signsUrl && (await signedUrl(scheme, message, config, context));
  if (url)
    return `The secret is right, but the sender signed ${url}. Give it the app's inbound URL, or correct ANYHOOK_INGEST_URL.`;
  return otherSender(scheme, message, config) ?? (rejection.noSecretMatches && mistakenSecret(config));
}

function otherSender(scheme: Scheme, message: Message, { source }: SourceConfig): string | undefined {
  const detected = detectProvider(message);
  if (!detected || detected.name === source) return undefined;
  // Senders that sign alike are told apart by weak signs, and changing the source would not help.
  if ((detected.scheme.family ?? detected.scheme) === (scheme.family ?? scheme)) return undefined;
  return `The request looks like one from ${detected.title}, whose source is "${detected.name}".`;
}

function mistakenSecret({ secrets }: SourceConfig): string | undefined {
  for (const [index, secret] of secrets.entries()) {
    const looksLike = MISTAKEN_SECRETS.find(([form]) => form.test(secret))?.[1];
    if (looksLike) return `provider_secrets[${index}] ${looksLike}.`;
  }
  return undefined;
}

/** A nearby URL under which the signature does match. The request stays rejected, since its headers chose that URL. */
async function signedUrl(scheme: Scheme, message: Message, config: SourceConfig, context: InspectionContext) {
  const [, ownHost, path, query] = /^https?:\/\/([^/?]+)([^?]*)(.*)$/s.exec(message.url) ?? [];
  if (path === undefined || message.body.length + message.url.length > MAX_RECHECKED_BYTES) return undefined;
  const hosts = new Set([ownHost, message.header("x-forwarded-host") ?? message.header("host") ?? ownHost]);
  const paths = [path, path.endsWith("/") ? path.slice(0, -1) : `${path}/`];
  const urls = [...hosts].flatMap((host) =>
    paths.flatMap((each) => [`https://${host}${each}${query}`, `http://${host}${each}${query}`]),
  );
  for (const url of query ? [...urls, message.url.slice(0, -query.length)] : urls) {
    if (url === message.url) continue;
    if ((await scheme.verify(new Message({ ...message, url }), config, context)).kind === "verified") return url;
  }
  return undefined;
}
