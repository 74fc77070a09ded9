import type { Evidence, ProviderDescription } from "./types.ts";

const INTRODUCTION = `# Providers

<!-- Generated from packages/providers by \`pnpm --filter @anyhook/providers docs:generate\`. -->

Name an app's \`source\` and give it the provider's secret. The relay then checks each request's signature, answers the
provider's handshake, drops its duplicates and gives it the reply that it expects. \`GET /api/v1/providers\` serves the
facts on this page as JSON, with no key.

\`\`\`json
{ "name": "shop", "source": "stripe", "provider_secrets": ["whsec_…"] }
\`\`\`

For a sender that is not listed, use [\`standard-webhooks\`](#standard-webhooks), [\`hmac\`](#hmac), [\`token\`](#token) or
[\`basic\`](#basic). Options go in \`provider_options\`.

## Limits

- **Nothing here has been run against a live provider.** The table of sources says what each was tested against.
  That covers signatures only. Event types, ids, handshakes, deadlines and retries rest on public documentation, some of it
  second-hand or recalled, and no dashboard location was checked.
- **An interaction that needs your handler's own reply does not fit a relay**, which answers before your handler runs:
  a TwiML answer to a call, a Slack modal's validation errors, Discord autocomplete, a Stripe Issuing authorisation.
- A batch is one event. It shows the type of its first item, passes a destination's filters when any item does, and is a
  duplicate only if the whole batch is.

## How a request is judged

| The app has | The relay |
|---|---|
| No source | Detects the sender, for its handshake, event type, id and reply. Verifies nothing. |
| A source and no secret | Accepts everything, with \`signatureValid: null\`. |
| A source and secrets | Accepts what any of the secrets verifies. The rest get an empty 401 and are kept as \`rejected\`, with the reason, until \`reverify\` releases them. |

**Duplicates** are found by the event id. Unless a verified signature covers that id, the method, path, query and body
must match too. A source with no event id goes by \`Idempotency-Key\`, except GitHub. An event that you resend by hand is delivered
again from GitHub and Paddle. Other senders' resends look like retries: the first event counts them in \`duplicates\`, and you
can replay it from the relay.

**Time windows** are short where a sender signs each retry afresh. Where that is not known, the window covers all its
retries, and what stops a captured request from being used again is \`dedupe\`, so leave that on.

**Signed URLs** are checked against \`ANYHOOK_INGEST_URL\`, never the \`Host\` header, so give the provider exactly the
app's inbound URL.

**Certificates** for PayPal and SNS are fetched over HTTPS from the provider's own hosts only, without redirects, and
cached. Their dates are checked; their chain is not, so trust rests on TLS to that host. If the fetch fails, the sender gets 503.

**Re-signing** gives each attempt a fresh timestamp and signature, so that a handler which still verifies the provider's
own accepts a late retry. It uses the app's current secrets. During a rotation, Stripe, Paddle and Standard Webhooks
headers carry a signature for each; the others use the secret that signed the event if it is still listed, and otherwise
the first. A public-key signature cannot be refreshed.`;

const ADDING = `## Adding a provider

1. Describe it in one file in \`packages/providers/src/sources\`; \`typeform.ts\` is a short example. If it sends
   several events at once, name the list in \`batch\`.
2. Add it to \`sources/list.ts\`.
3. Add a sample in \`src/samples\`, which puts it through the conformance and property tests. If it has an official SDK,
   add that to \`sdks.test.ts\`; if it has a time window, add that to \`conformance.test.ts\`.
4. Run \`pnpm --filter @anyhook/providers docs:generate\`.`;

const EVIDENCE: Record<Evidence, string> = {
  "official-sdk": "official SDK",
  "published-vector": "published vector",
  documentation: "documentation only",
};

/** The text of `docs/providers.md`. */
export function referencePage(providers: readonly ProviderDescription[]): string {
  const overview = table(
    ["Source", "Sender", "Time window", "Re-signed", "Deadline", "Tested against"],
    providers.map((provider) => [
      `[\`${provider.name}\`](#${provider.name})`,
      provider.title,
      seconds(provider.toleranceSeconds) ?? "none",
      provider.resigns ? "yes" : "no",
      seconds(provider.responseDeadlineSeconds) ?? "unknown",
      provider.verifiedBy.map((evidence) => EVIDENCE[evidence]).join(", "),
    ]),
  );
  return `${[INTRODUCTION, "## Sources", overview, ...providers.map(section), ADDING].join("\n\n")}\n`;
}

function section(provider: ProviderDescription): string {
  const facts: [string, string | null][] = [
    ["Secret", provider.secret],
    ["Scheme", provider.scheme],
    ["Batch", provider.batch === null ? null : `Each item of ${provider.batch ? `\`${provider.batch}\`` : "the body"}`],
    ["Event type", provider.eventType ?? "none"],
    ["Event id", provider.eventId ?? "none"],
    ["Handshake", provider.handshake],
    ["Reply", provider.reply],
    ["Its own retries", provider.retries ?? "Unknown."],
    ["Compared with", provider.sdk && `\`${provider.sdk}\``],
    ...provider.options.map(({ name, required, description }): [string, string] => [
      `Option \`${name}\`${required ? ", required" : ""}`,
      description,
    ]),
  ];
  const rows = facts.flatMap(([label, value]) => (value ? [[label, value]] : []));
  return [`### ${provider.name}`, table([provider.title, ""], rows), provider.notes].filter(Boolean).join("\n\n");
}

function seconds(value: number | null): string | undefined {
  return value === null ? undefined : `${value} s`;
}

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
