import { Keyring, NODE_MAX_BODY_BYTES, type Relay, readSettings } from "@anyhook/core";
import { createDatabase } from "@anyhook/db";
import { createRest } from "@anyhook/rest";
import { ADMIN_TOKEN, ENCRYPTION_KEY } from "@anyhook/testkit";
import { CHANNEL_URL } from "./scenario.ts";
import type { Stage } from "./stage.ts";

export const SETTINGS = readSettings(
  {
    DATABASE_URL: "postgres://database.example/relay",
    ANYHOOK_PUBLIC_URL: "https://relay.example",
    ANYHOOK_ENCRYPTION_KEY: ENCRYPTION_KEY,
    ANYHOOK_ADMIN_TOKEN: ADMIN_TOKEN,
  },
  NODE_MAX_BODY_BYTES,
);

export const newKeyring = () => new Keyring(SETTINGS.encryptionKeys as Uint8Array[]);

/** The API takes long to build, so one serves every seed in turn. No fault strikes it. */
let current: Stage;
const apiRelay: Relay = {
  db: createDatabase({ query: (text, params) => current.query(text, params) }),
  keyring: newKeyring(),
  settings: SETTINGS,
  log: { debug() {}, info() {}, warn() {}, error: (fields) => current.history.errors.push(JSON.stringify(fields)) },
  nowMs: () => current.clockMs(0),
  async wake() {},
};
/** The relay as the owner reaches it, which no fault strikes. */
export const relayOf = (stage: Stage): Relay => ({ ...apiRelay, bucket: stage.bucket?.storeFor() });

const unused = () => Promise.reject(new Error("The simulation has no use for this."));
const api = createRest(apiRelay, { send: (request) => current.serveProvider?.(request) ?? unused(), asset: unused });

async function call<Answer>(token: string, method: string, path: string, body?: object): Promise<Answer> {
  const init = { method, headers: { authorization: `Bearer ${token}` }, body: JSON.stringify(body) };
  const request = new Request(`${SETTINGS.publicUrl}/api/v1${path}`, init);
  const response = await api.fetch(request, { peerAddress: "192.0.2.1" });
  if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${await response.text()}`);
  return (await response.json()) as Answer;
}

export type Owner = Awaited<ReturnType<typeof signUp>>;

/** Sets the scenario's app up through the REST API, as its owner would. */
export async function signUp(stage: Stage) {
  current = stage;
  const { api_key: key } = await call<{ api_key: string }>(ADMIN_TOKEN, "POST", "/quickstart", {});
  const destinations = stage.scenario.destinations.map((destination) => ({
    url: destination.url,
    timeout_s: destination.timeoutS,
    retry_schedule: destination.waitsS.map((wait) => `${wait}s`),
    max_concurrency: destination.maxConcurrency,
    rate_per_s: destination.ratePerS,
    order_key: destination.orderKey,
    alert_after: stage.scenario.hasAlerts ? "1s" : null,
    event_types: destination.filters ? ["wanted.*"] : null,
  }));
  type Created = { app: { inboundUrl: string; destinations: { id: string }[] } };
  const secrets = ["the-first-secret"];
  const source = stage.scenario.hasSecret ? { source: "token", provider_secrets: secrets } : {};
  const { app } = await call<Created>(key, "POST", "/apps", { name: "shop", ...source, destinations });

  if (stage.scenario.hasAlerts) await call(key, "POST", "/alert-channels", { url: CHANNEL_URL });

  return {
    call: <Answer>(method: string, path: string, body?: object) => call<Answer>(key, method, path, body),
    target: app.inboundUrl.slice(SETTINGS.ingestUrl.length),
    /** In the scenario's order. */
    destinationIds: app.destinations.map(({ id }) => id),
    /** Oldest first. Only the last is in force. */
    secrets,
    async replaceSecret(): Promise<void> {
      const secret = `secret-number-${secrets.length + 1}`;
      await call(key, "PATCH", "/apps/shop", { provider_secrets: [secret] });
      secrets.push(secret);
    },
    setEnabled: (id: string, enabled: boolean) => call(key, "PATCH", `/apps/shop/destinations/${id}`, { enabled }),
    async failedEventIds(): Promise<string[]> {
      const { events } = await call<{ events: { id: string }[] }>(
        key,
        "GET",
        "/events?app_slug=shop&status=failed&limit=200",
      );
      return events.map(({ id }) => id);
    },
  };
}
