import { ApiError, type App, type Client, type Destination } from "@anyhook/sdk/client";
import { readConfig, saveForRelay } from "../config-file.ts";
import { findApiKey } from "../connection.ts";
import { CommandError } from "../failure.ts";
import { note } from "../terminal/output.ts";

/** Two waits, as the smallest plan has three attempts. */
const RETRY_SCHEDULE = ["5s", "1m"];

type Env = NodeJS.ProcessEnv;

export const savedListeners = (env: Env, client: Client) => readConfig(env).relays[client.baseUrl]?.listeners ?? {};

export interface OwnDestination {
  destination: Destination;
  /** Null where it has been rotated since it was saved. */
  signingSecret: string | null;
}

async function addDestination(client: Client, app: App) {
  try {
    const body = { kind: "pull" as const, retry_schedule: RETRY_SCHEDULE };
    return await client.call("POST /apps/{slug}/destinations", { params: { slug: app.slug }, body });
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== "plan_limit") throw error;
    const page = `${client.baseUrl}/dashboard/apps/${app.slug}`;
    throw new CommandError(`${error.detail} Listening needs one of its own, so remove one at ${page}.`);
  }
}

/** This user's pull destination on an app: the saved one, or a new one. Another person's is never taken over. */
export async function ownDestination(env: Env, client: Client, app: App): Promise<OwnDestination> {
  const saved = savedListeners(env, client)[app.id];
  const destination = app.destinations.find(({ id }) => id === saved?.destinationId);
  const keyEnd = findApiKey(env, client.baseUrl)?.slice(-4);
  if (saved && destination) {
    // At `operate`, a key may use only what it added itself.
    if (saved.keyEnd === keyEnd || (await client.call("GET /access")).rung !== "operate") {
      const isCurrent = saved.signingSecret.endsWith(destination.signing_secret_hint.slice(-4));
      return { destination, signingSecret: isCurrent ? saved.signingSecret : null };
    }
    note(
      `Another key added the pull destination …${destination.id.slice(-6)}, so this key needs a new one, with a new secret. Have the old one removed in the dashboard.`,
    );
  }

  // Fails now if it would fail afterwards, when it would leave a destination that no one knows.
  saveForRelay(env, client.baseUrl, {});
  const { added, signing_secret: signingSecret } = await addDestination(client, app);
  const listeners = { ...savedListeners(env, client), [app.id]: { destinationId: added.id, signingSecret, keyEnd } };
  saveForRelay(env, client.baseUrl, { listeners });
  return { destination: added, signingSecret };
}
