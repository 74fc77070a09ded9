import { type App, type Client, createClient, type Destination } from "@anyhook/sdk/client";
import { configPath, readConfig } from "./config-file.ts";
import { CommandError, usageError } from "./failure.ts";

export const DEFAULT_RELAY_URL = "http://127.0.0.1:8787";

type Env = NodeJS.ProcessEnv;

/** Undefined where the variable is unset or blank. */
export const given = (env: Env, variable: string) => env[variable]?.trim() || undefined;

/** A relay's URL with no trailing slash and no `/api/v1`. `source` says where it came from, for the error. */
export function plainRelayUrl(text: string, source: string): string {
  try {
    return createClient({ baseUrl: text }).baseUrl;
  } catch {
    throw new CommandError(`${source} is not a plain http or https URL. Write it like https://hooks.example.com.`);
  }
}

export function plainToken(text: string, source: string): string {
  const token = `${text}`.trim().replace(/^Bearer\s+/i, "");
  if (/^[!-~]+$/.test(token)) return token;
  throw new CommandError(`${source} does not hold a key. Paste it alone: one word, with no spaces or line breaks.`);
}

export function findRelayUrl(env: Env): string {
  const base = given(env, "ANYHOOK_API_BASE");
  if (base) return plainRelayUrl(base, "ANYHOOK_API_BASE");
  return plainRelayUrl(readConfig(env).current ?? DEFAULT_RELAY_URL, `The relay in ${configPath(env)}`);
}

/** The variable's key, or else the one that was saved for this very relay. */
export function findApiKey(env: Env, relayUrl: string): string | undefined {
  const key = given(env, "ANYHOOK_API_KEY");
  if (key) return plainToken(key, "ANYHOOK_API_KEY");
  const saved = readConfig(env).relays[relayUrl]?.apiKey;
  return saved && plainToken(saved, configPath(env));
}

export function connect(env: Env): Client {
  const baseUrl = findRelayUrl(env);
  const apiKey = findApiKey(env, baseUrl);
  if (apiKey) return createClient({ baseUrl, apiKey });
  throw new CommandError(
    `There is no API key for ${baseUrl}. Run \`anyhook quickstart\` or \`anyhook login\`, or set ANYHOOK_API_KEY.`,
  );
}

/** The destination that `--destination` names among these apps, by its name, its id or its URL. */
export function findDestination(apps: App[], text: string): Destination {
  const wanted = text.trim();
  const folded = (name: string) => name.normalize().toLowerCase();
  function plain(text: string | null) {
    const url = URL.parse(text ?? "");
    // A user part reads back masked, so it is not compared.
    return url && Object.assign(url, { username: "", password: "" }).href.replace(/\/$/, "");
  }
  const matches = ({ id, name, url }: Destination) =>
    id === folded(wanted) || (name && folded(name) === folded(wanted)) || (url && plain(url) === plain(wanted));
  const [found, another] = apps.flatMap(({ destinations }) => destinations.filter(matches));
  if (found && !another) return found;
  const owner = apps.length === 1 ? `The app ${apps[0]?.slug}` : "This account";
  const problem = found ? "several destinations with that name or URL" : "no destination with that name, id or URL";
  throw usageError(`${owner} has ${problem}. \`anyhook apps\` lists the ids.`);
}

/** The app that `--app` names, or else the only one that suits the command. */
export async function chooseApp(client: Client, slug?: string, suits = (_: App) => true): Promise<App> {
  if (slug !== undefined) return (await client.call("GET /apps/{slug}", { params: { slug } })).app;
  const { apps } = await client.call("GET /apps");
  const [only, ...others] = apps.some(suits) ? apps.filter(suits) : apps;
  if (!only) throw new CommandError("This account has no app. Make one with `anyhook apps create NAME`.");
  if (others.length === 0) return only;
  throw usageError(`This account has several apps. Name one with --app: ${apps.map((app) => app.slug).join(", ")}.`);
}
