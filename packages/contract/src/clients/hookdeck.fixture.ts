// Written from the shapes in Hookdeck's API reference. None of it came from the hosted service.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: A script has its own.
const source = (name, type, config = {}, authenticated = type !== "WEBHOOK" || "auth_type" in config) => ({
  ...{ id: `src_${name}`, name, type, authenticated, url: `https://hkdk.events/${name}` },
  config: { allowed_http_methods: ["POST", "PUT", "PATCH", "DELETE"], custom_response: null, ...config },
});

const shop = source("Shop_Orders", "WEBHOOK", { custom_response: { content_type: "json", body: '{"ok":true}' } });
const github = source("github", "GITHUB");
const hmac = { algorithm: "sha1", encoding: "base64", header_key: "x-sig", webhook_secret_key: "hmac-key" };
const signed = source("signed", "WEBHOOK", { auth_type: "HMAC", auth: hmac });
const keyed = source("keyed", "WEBHOOK", { auth_type: "API_KEY", auth: { header_key: "x-key" } });
const unknown = source("unknown", "PROPERTY_FINDER");

export const transformations = {
  models: [
    {
      ...{ id: "trs_1", name: "slim", env: { TAG: "eu" } },
      code: 'addHandler("transform", (r) => ({ ...r, body: { label: `${process.env.TAG}-${r.body.n}` } }));',
    },
  ],
};

export function connectionsTo(origin) {
  const connection = (from, name, rules = [], config = {}, { type = "HTTP", ...more } = {}) => ({
    ...{ id: `web_${name}`, name, full_name: `${from.name} -> ${name}`, disabled_at: null, paused_at: null },
    ...{ source: from, rules, ...more },
    destination: {
      id: `des_${name}`,
      name,
      type,
      config: { url: `${origin}/${name}`, auth_type: "HOOKDECK_SIGNATURE", auth: {}, ...config },
    },
  });
  const filter = (parts) => ({ type: "filter", body: null, headers: {}, ...parts });
  const slim = { type: "transform", transformation_id: "trs_1" };
  const retry = {
    type: "retry",
    strategy: "exponential",
    interval: 100,
    count: 2,
    response_status_codes: ["500-599", "!501"],
  };
  const models = [
    connection(shop, "large", [filter({ body: { n: { $gte: 2 } } })], { rate_limit: 600, rate_limit_period: "minute" }),
    connection(shop, "europe", [filter({ headers: { "x-region": "eu" } }), filter({ query: { v: 2 } })], {
      ...{ auth_type: "BEARER_TOKEN", auth: undefined, path_forwarding_disabled: true },
    }),
    connection(shop, "slim", [filter({ path: { $startsWith: "/v2" } }), slim], {
      delivery_policy: { rate: 3, period: "concurrent" },
    }),
    connection(shop, "flaky", [filter({ body: { $or: [{ n: 1 }, { n: 3 }] } }), retry]),
    connection(shop, "held", [], {}, { paused_at: "2026-01-01T00:00:00Z" }),
    connection(shop, "retired", [], {}, { disabled_at: "2026-01-01T00:00:00Z" }),
    connection(shop, "laptop", [], { url: undefined, path: "/hooks" }, { type: "CLI" }),
    connection(github, "pushes", [filter({ headers: { "x-github-event": "push" } }), { type: "delay", delay: 500 }], {
      ...{ auth_type: "BASIC_AUTH", auth: { username: "ada", password: "open" } },
    }),
    connection(signed, "query", [{ type: "deduplicate", window: 60_000, include_fields: ["body.id"] }], {
      ...{ auth_type: "API_KEY", auth: { key: "key", to: "query" } },
    }),
    connection(keyed, "late", [slim, filter({ body: { n: 1 } })], {
      auth_type: "API_KEY",
      auth: { key: "x-api", api_key: "k1", to: "header" },
    }),
    connection(unknown, "scriptless", [{ type: "transform", transformation_id: "trs_2" }], { http_method: "PUT" }),
    connection(
      unknown,
      "odd",
      [
        { type: "alert" },
        filter({ body: { n: { $regex: "1" } } }),
        { ...retry, strategy: "linear", interval: 60_000, count: 50 },
      ],
      {
        ...{ auth_type: "OAUTH2_CLIENT_CREDENTIALS", auth: { auth_server: `${origin}/token`, client_id: "relay" } },
      },
    ),
  ];
  return { models, pagination: { order_by: "created_at", dir: "desc", limit: 255 }, count: models.length };
}
