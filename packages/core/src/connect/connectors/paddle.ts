import { type Connector, itemsAt, textAt, WEBHOOK_LABEL } from "../connector.ts";

export const paddle: Connector = {
  name: "paddle",
  title: "Paddle",
  keyPattern: /^pdl_(live|sdbx)_/,
  leastKey: "an API key with notification_setting.write",
  hostedApi: (key) => (key.startsWith("pdl_sdbx_") ? "https://sandbox-api.paddle.com" : "https://api.paddle.com"),
  headers: (key) => ({ authorization: `Bearer ${key}` }),
  secret: { madeBy: "provider", rareEvent: "report.created" },
  webhooksPath: () => "/notification-settings",
  listQuery: "per_page=200",
  unwrap: (answer) => answer.get("data") ?? answer,
  webhookOf: (fields) => ({
    url: textAt(fields, "destination"),
    events: itemsAt(fields, "subscribed_events").map((event) => textAt(event, "name")),
    enabled: textAt(fields, "active") !== "false",
    secret: textAt(fields, "endpoint_secret_key"),
  }),
  everyEvent: async (api) => itemsAt(await api.call("GET", "/event-types"), "data").map((type) => textAt(type, "name")),
  create: (api, path, { url, events }) =>
    api.call("POST", path, { description: WEBHOOK_LABEL, type: "url", destination: url, subscribed_events: events }),
  update: (api, path, { url, events }) =>
    api.call("PATCH", path, { active: true, destination: url, subscribed_events: events }),
};
