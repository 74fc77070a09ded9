// What a request to connect says, and which provider, server and target it means.
import { CONNECTORS, type Connector, connectorNamed, type ProviderApi, type Relay, urlRefusal } from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import type { App } from "../apps/app.ts";
import { invalid } from "../input/parse.ts";

const MAX_KEY_CHARS = 1000;
const MAX_TEXT_CHARS = 500;
const MAX_EVENT_TYPES = 500;
const NAMED_CANDIDATES = 20;

const NAMES = CONNECTORS.map(({ name }) => name).join(", ");

/** People paste a key with its quotes, its variable's name or the word before it in a header. */
const bareKey = (text: string) =>
  text
    .replace(/^(export\s+)?[A-Z][A-Z\d_]*\s*=\s*(?=.)/, "")
    .replace(/^["'`“‘]\s*(.*?)\s*["'`”’][,;]?$/s, "$1")
    .replace(/^(authorization:\s*)?(bearer|token)\s+/i, "");

/** A form sends a blank for what was left out. */
const optionalText = (description: string) =>
  z
    .string()
    .trim()
    .max(MAX_TEXT_CHARS)
    .nullable()
    .transform((text) => text || undefined)
    .optional()
    .meta({ description });

export const connectInput = z.strictObject({
  key: z
    .string()
    .trim()
    .min(1)
    .max(MAX_KEY_CHARS)
    .transform(bareKey)
    .refine((key) => /^[!-~]{8,}$/.test(key), "must be the provider's whole API key: one word, with no spaces")
    .refine((key) => !/^(pk_|whsec_|pdl_ntfset_)/.test(key), "must be an API key, not a publishable key or a secret")
    .refine((key) => !key.startsWith("ahk_"), "must be the provider's key, not this relay's")
    .meta({ description: "The provider's API key. Never read back." }),
  app: optionalText("An app's slug. Without one, an app is made."),
  target: optionalText("A repository, such as owner/name, or an organisation."),
  provider: optionalText(`Where the key's prefix does not tell: one of ${NAMES}.`),
  api_url: optionalText("The API of a self-hosted or sandbox server."),
  events: z
    .array(
      z
        .string()
        .trim()
        .regex(/^(\*|[\w.]{1,100})$/, "must be one of the provider's event types, or *"),
    )
    .min(1)
    .max(MAX_EVENT_TYPES)
    .optional()
    .meta({ description: "The provider's names. By default all of them, or on a repeat those that it has." }),
  reconcile: z.boolean().optional().meta({
    description: "Keeps the key, sealed, to recover events that never arrive. For Stripe, GitHub and Paddle.",
  }),
});
export type ConnectInput = z.output<typeof connectInput>;

function selfHostedApiOf(app: App | undefined, { name }: Connector): string | undefined {
  const earlier = app?.config.registration;
  return earlier?.provider === name && !earlier.isHosted ? earlier.apiUrl : undefined;
}

export function chooseConnector({ key, provider, api_url }: ConnectInput, app: App | undefined): Connector {
  const named = connectorNamed(provider?.toLowerCase());
  if (provider && !named) throw invalid("provider", `must be one of ${NAMES}`, "Set up any other by hand.");
  const byKey = CONNECTORS.find(({ keyPattern }) => keyPattern?.test(key));
  // One provider must never be sent another's key.
  if (named && byKey && named !== byKey) throw invalid("key", `is one of ${byKey.title}'s, not ${named.title}'s`);
  // The app's source is only a guess at whose key it is, so it never leads to a provider's own server.
  const bySource = connectorNamed(app?.source);
  const isOwnServer = api_url || !bySource?.hostedApi || selfHostedApiOf(app, bySource);
  const connector = named ?? byKey ?? (isOwnServer ? bySource : undefined);
  if (!connector)
    throw invalid("provider", "is required, as the key does not show whose it is", `Give one of ${NAMES}.`);
  return connector;
}

/** A target may be given as its page or its clone URL, which name a server too. */
function readTarget(text: string): { host: string | undefined; path: string } {
  const written = text.replace(/^git@([^:]+):/, "ssh://$1/").replace(/^(www\.)?git(hub|lab)\.com\//i, "https://$&");
  const url = /^(https?|ssh):\/\//i.test(written) ? URL.parse(written) : null;
  const path = url ? url.pathname.replace(/^\/(orgs|groups)\/|\/-\/.*/g, "") : text;
  return { host: url?.hostname, path: path.replace(/^[/@]/, "").replace(/(\.git)?\/*$/, "") };
}

const siteOf = (host: string) => host.toLowerCase().replace(/^(www|api)\./, "");

/** A repeat goes to the same self-hosted server, so that its key is never sent to the provider's own. */
export function chooseApiUrl(relay: Relay, connector: Connector, input: ConnectInput, app: App | undefined) {
  const hosted = connector.hostedApi?.(input.key);
  const given = input.api_url ?? selfHostedApiOf(app, connector) ?? hosted;
  if (!given) throw invalid("api_url", `is required for ${connector.title}`, "Give the address of your server.");

  const refusal = urlRefusal(given, relay.settings);
  if (refusal) throw invalid("api_url", `is refused: ${refusal}`);
  const { href, origin, hostname, pathname } = new URL(given);
  // A key for a company's own server must not be sent to the provider's, nor the other way round.
  const targetHost = connector.target && !input.api_url && readTarget(input.target ?? "").host;
  if (targetHost && siteOf(targetHost) !== siteOf(hostname))
    throw invalid("api_url", `is required, as target is on ${targetHost}`, "Give the address of that server's API.");
  if (href !== origin + pathname) throw invalid("api_url", "must have no user part, query or fragment");
  const plain = href.replace(/\/+$/, "");
  const apiUrl = connector.apiUrlOf?.(plain) ?? plain;
  return { apiUrl, isHosted: apiUrl === hosted };
}

export async function chooseTarget(api: ProviderApi<Connector>, input: ConnectInput, app: App | undefined) {
  const { name, title, target: rule } = api.connector;
  if (!rule) {
    if (input.target) throw invalid("target", `does not apply to ${title}, where the key decides the account`);
    return null;
  }
  const earlier = app?.config.registration;
  const given = input.target ?? (earlier?.provider === name && earlier.apiUrl === api.apiUrl ? earlier.target : null);
  // A part that is only dots would lead to another path of the API.
  const isValid = (target: string) => rule.pattern.test(target) && !/(^|\/)\.+(\/|$)/.test(target);
  if (given) {
    const { path } = readTarget(given);
    if (!isValid(path)) throw invalid("target", `must be ${rule.expected}`);
    return path;
  }

  const [only, ...others] = (await rule.candidates?.(api))?.filter(isValid) ?? [];
  if (only && others.length === 0) return only;
  const choice = only && `The key administers ${[only, ...others].slice(0, NAMED_CANDIDATES).join(", ")}.`;
  throw invalid("target", `is required for ${title}: ${rule.expected}`, choice);
}

/** Undefined where none are named. */
export async function chooseEvents(
  api: ProviderApi<Connector>,
  { events }: ConnectInput,
): Promise<string[] | undefined> {
  const { connector } = api;
  if (events?.includes("*")) return connector.everyEvent(api);
  const known = connector.knownEvents;
  if (!events || !known) return events && [...new Set(events)];
  // GitLab's own names for them end so.
  const names = events.map((name) => name.replace(/_events$/, ""));
  const unknown = names.findIndex((name) => !known.includes(name));
  if (unknown === -1) return names;
  throw invalid(`events[${unknown}]`, `is not an event of ${connector.title}`, `It has ${known.join(", ")}.`);
}
