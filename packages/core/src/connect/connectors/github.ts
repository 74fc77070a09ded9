import { cursorIn, hmacHex, JSON_HEADERS, type ProviderLog, rowsIn } from "../../reconcile/provider-log.ts";
import { HOUR_MS } from "../../units.ts";
import type { Connector, WantedWebhook } from "../connector.ts";
import { itemsAt, textAt } from "../fields.ts";

const HOSTED_API = "https://api.github.com";

/** A change that left out the secret would remove it. */
const bodyOf = ({ url, events, secret }: WantedWebhook) => ({
  active: true,
  events,
  config: { url, content_type: "json", secret },
});

/** A recovered event is signed anew, so the old signatures are left out. */
const KEPT_HEADER = /^(user-agent|x-github-(?!delivery$|event$)[a-z-]+)$/;

const log: ProviderLog = {
  leastKey: "read the webhook's deliveries",
  largestPage: 100,
  // Enterprise Server keeps 7 days. Those are read too, but not counted on.
  keptMs: 3 * 24 * HOUR_MS,
  // Its filter for failures may leave out connections that failed, so every row is read.
  async page(api, { webhookPath, pageSize, cursor }) {
    const query = new URLSearchParams(cursor);
    query.set("per_page", `${pageSize}`);
    const answer = await api.request("GET", `${webhookPath}/deliveries?${query}`);
    const entries = rowsIn(api, answer.json).map((row) => ({
      id: textAt(row, "guid"),
      type: textAt(row, "event"),
      atMs: Date.parse(textAt(row, "delivered_at")),
      outcome: /^2\d\d$/.test(textAt(row, "status_code")) ? ("delivered" as const) : ("failed" as const),
      // As text, since it can be too large for a number.
      request: textAt(row, "id"),
    }));
    const next = /<([^>]+)>;\s*rel="next"/.exec(answer.header("link") ?? "")?.[1];
    return { answer, entries, cursor: next && cursorIn(api, next) };
  },
  // A redelivery would fail again for as long as the inbound URL cannot be reached.
  async fetch(api, webhookPath, id, maxBytes) {
    const { json } = await api.request(
      "GET",
      `${webhookPath}/deliveries/${encodeURIComponent(id)}`,
      undefined,
      maxBytes,
    );
    const payload = json.at("request.payload");
    if (!payload?.isObject) return null;
    const sent = [...(json.at("request.headers")?.entries() ?? [])]
      .map(([name, value]): [string, string] => [name.toLowerCase(), textAt(value, "")])
      .filter(([name]) => KEPT_HEADER.test(name));
    const named: typeof sent = [
      ["x-github-delivery", textAt(json, "guid")],
      ["x-github-event", textAt(json, "event")],
    ];
    const headers = [...JSON_HEADERS, ...named, ...sent].filter(([, value]) => /^[ -~]{1,500}$/.test(value));
    return { headers, body: payload.bytes() };
  },
  sign: (body, secret) => ["x-hub-signature-256", `sha256=${hmacHex(secret, "", body)}`],
};

export const github: Connector = {
  name: "github",
  title: "GitHub",
  keyPattern: /^(gh[pous]_|github_pat_)/,
  leastKey: "a fine-grained token that may write the target's Webhooks",
  hostedApi: () => HOSTED_API,
  apiUrlOf: (given) => (given === "https://github.com" ? HOSTED_API : given),
  headers: (key) => ({
    authorization: `Bearer ${key}`,
    accept: "application/vnd.github+json",
    "x-github-api-version": "2022-11-28",
  }),
  secret: { madeBy: "relay", canChange: true },
  target: {
    expected: "owner/repository, or an organisation",
    pattern: /^[\w.-]+(\/[\w.-]+)?$/,
    async candidates(api) {
      const repositories = itemsAt(await api.call("GET", "/user/repos?per_page=100"), "");
      const administered = repositories.filter((repository) => textAt(repository, "permissions.admin") === "true");
      // After a full page there may be more, so one name would not be the only one.
      if (repositories.length === 100 && administered.length === 1) return [];
      return administered.map((repository) => textAt(repository, "full_name"));
    },
  },
  webhooksPath: (target) => `/${target.includes("/") ? "repos" : "orgs"}/${target}/hooks`,
  listQuery: "per_page=100",
  webhookOf: (fields) => ({
    url: textAt(fields, "config.url"),
    events: itemsAt(fields, "events").map((name) => textAt(name, "")),
    enabled: textAt(fields, "active") !== "false",
  }),
  everyEvent: async () => ["*"],
  create: (api, path, wanted) => api.call("POST", path, { name: "web", ...bodyOf(wanted) }),
  update: (api, path, wanted) => api.call("PATCH", path, bodyOf(wanted)),
  log,
};
