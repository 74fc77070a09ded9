import {
  cursorIn,
  hmacHex,
  JSON_HEADERS,
  type LogEntry,
  type ProviderLog,
  rowsIn,
} from "../../reconcile/provider-log.ts";
import { type Connector, WEBHOOK_LABEL } from "../connector.ts";
import { itemsAt, textAt } from "../fields.ts";

const OUTCOMES = new Map<string, LogEntry["outcome"]>([
  ["delivered", "delivered"],
  ["not_attempted", "pending"],
]);

const log: ProviderLog = {
  leastKey: "have notification.read",
  largestPage: 200,
  async page(api, { webhookId, sinceMs, untilMs, pageSize, cursor }) {
    const query = new URLSearchParams(cursor);
    const [from, to] = [new Date(sinceMs).toISOString(), new Date(untilMs + 1).toISOString()];
    const asked = { notification_setting_id: webhookId, from, to, order_by: "id[DESC]", per_page: `${pageSize}` };
    for (const [name, value] of Object.entries(asked)) query.set(name, value);
    const answer = await api.request("GET", `/notifications?${query}`);
    const entries = rowsIn(api, answer.json.get("data")).map((row) => ({
      id: textAt(row, "payload.event_id"),
      type: textAt(row, "type"),
      atMs: Date.parse(textAt(row, "occurred_at")),
      outcome: OUTCOMES.get(textAt(row, "status")) ?? "failed",
      request: { headers: JSON_HEADERS, body: row.get("payload")?.bytes() ?? new Uint8Array() },
    }));
    // The last page has a link too.
    const hasMore = textAt(answer.json, "meta.pagination.has_more") === "true";
    return {
      answer,
      entries,
      cursor: hasMore ? cursorIn(api, textAt(answer.json, "meta.pagination.next")) : undefined,
    };
  },
  sign(body, secret, nowMs) {
    const time = Math.floor(nowMs / 1000);
    return ["paddle-signature", `ts=${time};h1=${hmacHex(secret, `${time}:`, body)}`];
  },
};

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
  log,
  // Half of Paddle's 240, which leaves the rest for connecting, and for other programs at the same address.
  perMinuteByAddress: 120,
};
