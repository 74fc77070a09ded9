import { type Connector, type WantedWebhook, WEBHOOK_LABEL } from "../connector.ts";
import { textAt } from "../fields.ts";

/** Each is a field of a hook, with `_events` after it. */
const USUAL_EVENTS = [
  ...["push", "tag_push", "issues", "note", "merge_requests", "job", "pipeline", "wiki_page"],
  ...["deployment", "feature_flag", "releases", "milestone", "emoji"],
];
/** These must be asked for by name. */
const SENSITIVE_EVENTS = ["confidential_issues", "confidential_note", "resource_access_token", "vulnerability"];
const EVENTS = [...USUAL_EVENTS, ...SENSITIVE_EVENTS];

/** Every kind is named, since `push_events` is on unless it is turned off. A new URL needs the token again. */
const bodyOf = ({ url, events, secret }: WantedWebhook) => ({
  url,
  token: secret,
  ...Object.fromEntries(EVENTS.map((kind) => [`${kind}_events`, events.includes(kind)])),
});

export const gitlab: Connector = {
  name: "gitlab",
  title: "GitLab",
  keyPattern: /^glpat-/,
  leastKey: "a token with the scope api, and the role Maintainer in a project or Owner in a group",
  hostedApi: () => "https://gitlab.com/api/v4",
  apiUrlOf: (given) => given.replace(/(\/api\/v4)?$/, "/api/v4"),
  headers: (key) => ({ "private-token": key }),
  secret: { madeBy: "relay", canChange: true },
  target: { expected: "a project's path or id, or a top-level group", pattern: /^[\w.-]+(\/[\w.-]+)*$/ },
  webhooksPath: (target) => `/${/\/|^\d+$/.test(target) ? "projects" : "groups"}/${encodeURIComponent(target)}/hooks`,
  listQuery: "per_page=100",
  webhookOf: (fields) => ({
    url: textAt(fields, "url"),
    events: EVENTS.filter((kind) => textAt(fields, `${kind}_events`) === "true"),
    enabled: textAt(fields, "alert_status") !== "disabled",
  }),
  everyEvent: async () => USUAL_EVENTS,
  knownEvents: EVENTS,
  create: (api, path, wanted) => api.call("POST", path, { name: WEBHOOK_LABEL, ...bodyOf(wanted) }),
  update: (api, path, wanted) => api.call("PUT", path, bodyOf(wanted)),
};
