// The API speaks of routes and fields. Someone at the dashboard has pages, buttons and labels.

const PHRASES: [RegExp, string][] = [
  [/then POST \S+reverify/, "then press Recheck rejected events on the app's page"],
  [/ with POST \/alert-channels/, " under Alerts"],
  [/, with POST \/apps/, ", under Apps"],
  [/GET \/usage shows/, "The Usage page shows"],
  [/Set its enabled to true/, "Press Resume on the app's page"],
  [/Change event_types, match or filter/, "Change the destination's filters"],
  [/once searchKeysReady is true/, "once the app's page says that indexing is done"],
  [/, or use q\./, ", or search for text."],
  [/^q (?=must)/, "The search "],
  [/^key (?=must|needs)/, "A search by key "],
  [/true, false, or (?=the dotted path)/, ""],
  [/match's value for/, "the body condition on"],
  [/: match looks/, ": a body condition looks"],
  [/ and headers has an Authorization/, " and there is an extra Authorization header"],
  [/X-AnyHook-Account names no account of yours/, "That account is not one of yours"],
  [/^transform\.code (?:of .+ )?is refused\. /, "Not saved. "],
  [/^(?:transform\.)?code (?=must)/, "The script "],
  [/^(?:transform\.)?env\./, "The variable "],
  // Any other advice to call a route is of no use here.
  [/(?<=^|\. )(?:(?!\. ).)*(?:\b(?:GET|POST|PUT|PATCH|DELETE) \/|\/openapi\.json).*?(?:\. |\.?$)/g, ""],
];

const FIELDS: Record<string, string> = {
  alert_after: "Alert after",
  allowed_addresses: "Allowed addresses",
  api_url: "Server address",
  app_slug: "The app",
  claim_url: "claim link",
  dedupe_key: "Duplicate key",
  destination_id: "The destination",
  event_type: "The event type",
  event_types: "Event types",
  expect_every: "Expect an event every",
  max_concurrency: "Requests at once",
  no_retry_on: "Never retry on",
  order_key: "Order key",
  provider_options: "The provider's options",
  provider_secrets: "Provider secret",
  rate_per_s: "Requests a second",
  response_status: "The response",
  retention_days: "Days to keep events",
  retry_schedule: "Retry schedule",
  search_keys: "Search keys",
  signing_secret: "The signing secret",
  timeout_s: "Timeout",
};

/** A refusal, a fix or a warning from the API, in the dashboard's words. */
export function inPlainWords(text: string): string {
  return PHRASES.reduce((said, [phrase, words]) => said.replace(phrase, words), text)
    .replace(/(?<=^| )[a-z]+(?:_[a-z]+)+(?=[ ,]|\.?$|\. )/g, (name) => FIELDS[name] ?? name)
    .trim();
}
