import { hmacHex, JSON_HEADERS, type ProviderLog, rowsIn } from "../../reconcile/provider-log.ts";
import { type Connector, type WantedWebhook, WEBHOOK_LABEL } from "../connector.ts";
import { itemsAt, textAt } from "../fields.ts";

const listFields = (name: string, values: string[]) =>
  values.map((value, index): [string, string] => [`${name}[${index}]`, value]);

const formOf = ({ url, events }: WantedWebhook, others: Record<string, string>) =>
  new URLSearchParams([["url", url], ...listFields("enabled_events", events), ...Object.entries(others)]);

/** Stripe's own limit on `types`. */
const MAX_LISTED_TYPES = 20;

const seconds = (ms: number) => `${Math.floor(ms / 1000)}`;

const log: ProviderLog = {
  leastKey: "read Events",
  largestPage: 100,
  isOfAccount: true,
  async page(api, { sinceMs, untilMs, types, pageSize, cursor }) {
    const query = new URLSearchParams([
      ["limit", `${pageSize}`],
      ["created[gte]", seconds(sinceMs)],
      ["created[lte]", seconds(untilMs)],
      ...listFields("types", types.includes("*") || types.length > MAX_LISTED_TYPES ? [] : types),
    ]);
    if (cursor) query.set("starting_after", cursor);
    const answer = await api.request("GET", `/v1/events?${query}`);
    const entries = rowsIn(api, answer.json.get("data")).map((event) => ({
      id: textAt(event, "id"),
      type: textAt(event, "type"),
      atMs: Number(textAt(event, "created")) * 1000,
      // `pending_webhooks` counts all of the account's endpoints, so it says nothing of ours.
      outcome: "unknown" as const,
      request: { headers: JSON_HEADERS, body: event.bytes() },
    }));
    return { answer, entries, cursor: textAt(answer.json, "has_more") === "true" ? entries.at(-1)?.id : undefined };
  },
  sign: (body, secret, nowMs) => [
    "stripe-signature",
    `t=${seconds(nowMs)},v1=${hmacHex(secret, `${seconds(nowMs)}.`, body)}`,
  ],
};

export const stripe: Connector = {
  name: "stripe",
  title: "Stripe",
  keyPattern: /^[sr]k_/,
  leastKey: "a restricted key that may write Webhook Endpoints",
  hostedApi: () => "https://api.stripe.com",
  apiUrlOf: (given) => given.replace(/\/v1$/, ""),
  headers: (key) => ({ authorization: `Bearer ${key}` }),
  secret: { madeBy: "provider", rareEvent: "account.application.deauthorized" },
  webhooksPath: () => "/v1/webhook_endpoints",
  listQuery: "limit=100",
  unwrap: (answer) => answer.get("data") ?? answer,
  webhookOf: (fields) => ({
    url: textAt(fields, "url"),
    events: itemsAt(fields, "enabled_events").map((name) => textAt(name, "")),
    enabled: textAt(fields, "status") !== "disabled",
    secret: textAt(fields, "secret"),
  }),
  everyEvent: async () => ["*"],
  // With no api_version, the endpoint is sent events in the same shape as Stripe lists them.
  create: (api, path, wanted) => api.call("POST", path, formOf(wanted, { description: WEBHOOK_LABEL })),
  update: (api, path, wanted) => api.call("POST", path, formOf(wanted, { disabled: "false" })),
  log,
};
