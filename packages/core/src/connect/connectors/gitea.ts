import type { Connector } from "../connector.ts";
import { itemsAt, textAt } from "../fields.ts";

/** `issues` and `pull_request` each stand for all the kinds that begin so. */
const EVENTS = [
  ...["create", "delete", "fork", "push", "issues", "issue_comment", "pull_request", "wiki", "repository"],
  ...["release", "package", "status", "workflow_run", "workflow_job"],
];
const NARROWER_EVENTS = [
  ...["issue_assign", "issue_label", "issue_milestone", "pull_request_assign", "pull_request_label"],
  ...["pull_request_milestone", "pull_request_comment", "pull_request_review", "pull_request_review_request"],
  "pull_request_sync",
];

export const gitea: Connector = {
  name: "gitea",
  title: "Gitea",
  leastKey: "an administrator's token with write:repository, or an owner's with write:organization",
  apiUrlOf: (given) => given.replace(/(\/api\/v1)?$/, "/api/v1"),
  headers: (key) => ({ authorization: `token ${key}` }),
  secret: { madeBy: "relay", canChange: false },
  target: { expected: "owner/repository, or an organisation", pattern: /^[\w.-]+(\/[\w.-]+)?$/ },
  webhooksPath: (target) => `/${target.includes("/") ? "repos" : "orgs"}/${target}/hooks`,
  listQuery: "limit=50",
  webhookOf: (fields) => ({
    url: textAt(fields, "config.url"),
    // It reads back a review as three kinds, which it does not take.
    events: itemsAt(fields, "events").map((name) => textAt(name, "").replace(/(?<=_review)_(?!request).*/, "")),
    enabled: textAt(fields, "active") !== "false",
  }),
  everyEvent: async () => EVENTS,
  knownEvents: [...EVENTS, ...NARROWER_EVENTS],
  create: (api, path, { url, events, secret }) =>
    api.call("POST", path, { type: "gitea", active: true, events, config: { url, content_type: "json", secret } }),
  update: (api, path, { url, events }, { fields }) =>
    api.call("PATCH", path, {
      active: true,
      events,
      config: { url, content_type: "json" },
      // Gitea would reset these two.
      branch_filter: textAt(fields, "branch_filter"),
      authorization_header: textAt(fields, "authorization_header"),
    }),
};
