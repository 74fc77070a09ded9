import { type Connector, itemsAt, textAt, type WantedWebhook, WEBHOOK_LABEL } from "../connector.ts";

const listFields = (name: string, values: string[]) =>
  values.map((value, index): [string, string] => [`${name}[${index}]`, value]);

const formOf = ({ url, events }: WantedWebhook, others: Record<string, string>) =>
  new URLSearchParams([["url", url], ...listFields("enabled_events", events), ...Object.entries(others)]);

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
};
