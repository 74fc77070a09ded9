import { type Connector, itemsAt, textAt, type WantedWebhook } from "../connector.ts";

const HOSTED_API = "https://api.github.com";

/** A change that left out the secret would remove it. */
const bodyOf = ({ url, events, secret }: WantedWebhook) => ({
  active: true,
  events,
  config: { url, content_type: "json", secret },
});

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
};
