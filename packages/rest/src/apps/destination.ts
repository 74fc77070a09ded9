import {
  type DestinationConfig,
  HEADER_NAME,
  isReservedHeader,
  KIND_OPTIONS,
  KINDS,
  MASK,
  MAX_HEADER_CHARS,
  maskUrl,
  newId,
  PLANS,
  type Relay,
  urlRefusal,
} from "@anyhook/core";
import { DESTINATION_KINDS, type DestinationKind, type PlanName } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { invalid } from "../input/parse.ts";
import type { Caller } from "../route.ts";
import { buildCredentials, checkedAt, isSameOrigin, showCredentials, withMaskedTokenUrl } from "./credentials.ts";
import { controlOptions, noRetryOn } from "./destination-options.ts";
import { buildSigning, secretHint, signingOptions } from "./signing.ts";
import { buildScript, showScript, transformOption } from "./transform.ts";
import { withMaskedUserPart, withoutUserPart } from "./user-part.ts";

export const DEFAULT_TIMEOUT_S = 60;
/** As in overdue_before.sql. A listener is often away, so a pull destination has no default. */
const DEFAULT_ALERT_AFTER = "10m";
const MAX_DESTINATION_HEADERS = 20;

export interface Destination {
  id: string;
  kind: DestinationKind;
  timeoutS: number;
  enabled: boolean;
  maxConcurrency: number | null;
  ratePerS: number | null;
  config: DestinationConfig;
}

function headerProblem(name: string, value: string, earlierNames: string[]): string | null {
  if (!HEADER_NAME.test(name) || name.length > MAX_HEADER_CHARS) return "is not a valid header name";
  if (isReservedHeader(name.toLowerCase())) return "is set by the relay or the connection, and cannot be replaced";
  if (earlierNames.some((earlier) => earlier.toLowerCase() === name.toLowerCase())) return "is given more than once";
  return /^[\t -~]*$/.test(value) ? null : "must be printable ASCII, on one line";
}

const headers = z
  .record(z.string(), z.string().trim().max(MAX_HEADER_CHARS))
  .superRefine((given, context) => {
    const names = Object.keys(given);
    if (names.length > MAX_DESTINATION_HEADERS) {
      return context.addIssue({ code: "custom", message: `must have at most ${MAX_DESTINATION_HEADERS} entries` });
    }
    for (const [index, [name, value]] of Object.entries(given).entries()) {
      const message = headerProblem(name, value, names.slice(0, index));
      if (message) context.addIssue({ code: "custom", path: [name], message });
    }
  })
  .meta({ description: "Added to each request. Values read back masked; sending the mask back keeps the value." });

/** Which of these must be given depends on the kind, so `kindOf` checks that. */
const kindOptions = Object.fromEntries(
  Object.entries(KIND_OPTIONS).map(([name, schema]) => [name, schema.nullish()]),
) as {
  [Name in keyof typeof KIND_OPTIONS]: z.ZodOptional<z.ZodNullable<(typeof KIND_OPTIONS)[Name]>>;
};

export const destinationInput = z.strictObject({
  kind: z.enum(DESTINATION_KINDS).exclude(["mail"]).optional().meta({
    description:
      "http, sqs, s3 and amqp need a url. With pull, a client fetches deliveries and reports each result. It cannot change.",
    default: "http",
  }),
  pull: z.boolean().optional().meta({ description: "True is another way to write the kind pull." }),
  ...kindOptions,
  timeout_s: z
    .int()
    .min(1)
    .optional()
    .meta({ description: "The deadline of one attempt.", default: DEFAULT_TIMEOUT_S }),
  headers: headers.nullable().optional(),
  resign: z.boolean().optional().meta({ description: "Refresh the provider's own signature.", default: true }),
  ...signingOptions.partial().shape,
  no_retry_on: noRetryOn.nullable().optional(),
  transform: transformOption.nullable().optional(),
  ...controlOptions.partial().shape,
});
/** Only the relay itself asks for the kind `mail`, for an alert channel. */
export type DestinationInput = Omit<z.output<typeof destinationInput>, "kind"> & { kind?: DestinationKind };

const readOnlyFields = { id: z.string(), has_signing_secret: z.boolean(), signing_secret_hint: z.string() };

/** A list that was read from the API can be sent back as it is. */
export const listedDestinationInput = destinationInput.extend(z.object(readOnlyFields).partial().shape);

export const destinationView = z
  .object({
    ...readOnlyFields,
    kind: z.enum(DESTINATION_KINDS),
    url: z.string().nullable(),
    auth: KIND_OPTIONS.auth.unwrap().nullable(),
    tls: KIND_OPTIONS.tls.unwrap().nullable(),
    exchange: z.string().nullable(),
    routing_key: z.string().nullable(),
    signature: signingOptions.shape.signature,
    no_retry_on: z.array(z.string()).nullable(),
    pull: z.boolean(),
    timeout_s: z.int(),
    headers: z.record(z.string(), z.string()),
    resign: z.boolean(),
    transform: transformOption.nullable(),
    ...controlOptions.shape,
    signing_secret: z.string().optional().meta({ description: "Only in the answer that creates the destination." }),
  })
  .meta({ id: "Destination" });

export function showDestination({
  id,
  kind,
  timeoutS,
  enabled,
  maxConcurrency,
  ratePerS,
  config,
}: Destination): z.input<typeof destinationView> {
  return {
    id,
    name: config.name ?? null,
    kind,
    url: withMaskedUserPart(config),
    ...showCredentials(config),
    exchange: config.exchange ?? null,
    routing_key: config.routingKey ?? null,
    pull: kind === "pull",
    has_signing_secret: true,
    signing_secret_hint: secretHint(config.secret),
    signature: config.signature ?? "anyhook",
    timeout_s: timeoutS,
    headers: Object.fromEntries(Object.keys(config.headers).map((name) => [name, MASK])),
    resign: config.resign,
    transform: showScript(config.transform),
    enabled,
    retry_schedule: config.retrySchedule ?? null,
    no_retry_on: config.noRetryOn ?? null,
    delay: config.delay ?? null,
    forward_path: config.forwardPath ?? true,
    event_types: config.eventTypes ?? null,
    match: config.match ?? null,
    filter: config.filter ?? null,
    max_concurrency: maxConcurrency,
    rate_per_s: ratePerS,
    order_key: config.orderKey ?? null,
    alert_after: config.alertAfter === undefined && kind !== "pull" ? DEFAULT_ALERT_AFTER : (config.alertAfter ?? null),
  };
}

/** As `showDestination`, with no more of its URL than the caller may see. */
export function showDestinationTo({ rights }: Caller, destination: Destination, isAlertChannel = false) {
  const shown = showDestination(destination);
  if (rights.seesCredentials) return shown;
  return { ...shown, url: shown.url && maskUrl(shown.url, isAlertChannel), auth: withMaskedTokenUrl(shown.auth) };
}

export const foldedName = (name: string) => name.normalize().toLowerCase();

export function checkNamesDiffer(destinations: Destination[]): void {
  const taken = new Set<string>();
  for (const { name } of destinations.map(({ config }) => config)) {
    if (name === undefined) continue;
    const folded = foldedName(name);
    if (taken.has(folded))
      throw invalid("name", `must be unique in the app, and two destinations would be called ${name}`);
    taken.add(folded);
  }
}

export function checkUrl(relay: Relay, url: string, field: string, kind: DestinationKind = "http"): void {
  const refusal = (KINDS[kind].urlRefusal ?? urlRefusal)(url, relay.settings);
  if (refusal) throw invalid(field, `is refused: ${refusal}`);
  if (withoutUserPart(url).includes(MASK))
    throw invalid(field, "holds the mask in its path or query", "Write out the whole URL.");
}

/** The kind that an input asks for, once its options are seen to be those of that kind. */
export function kindOf(input: DestinationInput, at = ""): DestinationKind {
  const kind = input.kind ?? (input.pull ? "pull" : "http");
  if (input.pull !== undefined && input.pull !== (kind === "pull")) {
    throw invalid(`${at}pull`, `does not agree with the kind ${kind}`, "Leave it out.");
  }
  const { shape } = KINDS[kind].options;
  for (const name of Object.keys(KIND_OPTIONS) as (keyof typeof KIND_OPTIONS)[]) {
    const given = input[name] ?? undefined;
    if (!shape[name] && given !== undefined) throw invalid(`${at}${name}`, `must be left out when the kind is ${kind}`);
    if (shape[name]?.safeParse(given).success === false) {
      throw invalid(`${at}${name}`, `is required when the kind is ${kind}`);
    }
  }
  return kind;
}

function checkSameKind({ kind, pull }: DestinationInput, existing: Destination, at: string): void {
  const fix = "Add a destination of the other kind, and delete this one.";
  if (kind !== undefined && kind !== existing.kind) throw invalid(`${at}kind`, "cannot be changed", fix);
  if (pull !== undefined && pull !== (existing.kind === "pull")) throw invalid(`${at}pull`, "cannot be changed", fix);
}

/**
 * A destination with exactly these options. It keeps the id and secrets of `existing`, where there is one.
 * `at` is what its fields are called in the request, such as `destinations[0].`.
 */
export function buildDestination(
  relay: Relay,
  plan: PlanName,
  input: DestinationInput,
  existing?: Destination,
  at = "",
): Destination {
  if (existing) checkSameKind(input, existing, at);
  const kind = kindOf(input, at);
  const url = typeof input.url === "string" ? withoutUserPart(input.url) : null;
  if (url !== null && url !== existing?.config.url) checkUrl(relay, url, `${at}url`, kind);
  const credentials = buildCredentials(relay, input, existing?.config, at);

  // What was saved on a larger plan may stay, or no other option could be changed. Attempts keep to today's plan.
  const timeoutS = input.timeout_s ?? DEFAULT_TIMEOUT_S;
  if (timeoutS > Math.max(PLANS[plan].maxTimeoutS, existing?.timeoutS ?? 0)) {
    throw invalid(`${at}timeout_s`, `must be at most ${PLANS[plan].maxTimeoutS} on the ${plan} plan`);
  }

  const retries = PLANS[plan].attempts - 1;
  if ((input.retry_schedule?.length ?? 0) > Math.max(retries, existing?.config.retrySchedule?.length ?? 0)) {
    throw invalid(`${at}retry_schedule`, `must have at most ${retries} waits on the ${plan} plan`);
  }

  const stored = new Map(Object.entries(existing?.config.headers ?? {}));
  const unmasked = Object.entries(input.headers ?? {}).map(([name, given]) => {
    const value = given === MASK ? stored.get(name) : given;
    if (value === undefined) throw invalid(`${at}headers.${name}`, "is the mask, and no value is stored behind it");
    return [name, value];
  });

  const built: Destination = {
    id: existing?.id ?? newId(relay.nowMs()),
    kind,
    timeoutS,
    enabled: input.enabled ?? true,
    maxConcurrency: input.max_concurrency ?? null,
    ratePerS: input.rate_per_s ?? null,
    config: {
      name: input.name ?? undefined,
      url,
      ...credentials,
      exchange: input.exchange ?? undefined,
      routingKey: input.routing_key ?? undefined,
      headers: Object.fromEntries(unmasked),
      resign: input.resign ?? true,
      transform: input.transform
        ? buildScript(input.transform, existing?.config.transform, `${at}transform.`)
        : undefined,
      retrySchedule: input.retry_schedule ?? undefined,
      noRetryOn: input.no_retry_on?.length ? input.no_retry_on : undefined,
      delay: input.delay ?? undefined,
      forwardPath: input.forward_path === false ? false : undefined,
      eventTypes: input.event_types ?? undefined,
      match: input.match ?? undefined,
      filter: input.filter ?? undefined,
      orderKey: input.order_key ?? undefined,
      alertAfter: input.alert_after,
      listenerId: existing?.config.listenerId,
      ...buildSigning(input, existing?.config, relay.nowMs(), at),
    },
  };
  checkedAt(at, () => KINDS[kind].check?.(built.config));
  return built;
}

/** Someone who cannot read a header's value must not be able to have it sent to a server of their own. */
export function requireHeadersToMove({ config }: Destination, { url, headers }: DestinationInput, at = ""): void {
  const kept = Object.keys(headers ?? {}).find((name) => headers?.[name] === MASK);
  if (kept === undefined || isSameOrigin(url, config.url)) return;
  const fix = "Send headers with their values written out, or null to remove them.";
  throw invalid(`${at}headers.${kept}`, "must be given again, as the URL moves to another origin", fix);
}

/** A destination with these options changed, and the others as they were. */
export function withChangedOptions(
  { relay, tenant, rights }: Caller,
  current: Destination,
  changes: DestinationInput,
): Destination {
  const shown = showDestination(current);
  // A user part shows in both `url` and `auth`, and a change to either replaces it.
  if (!current.config.isAuthOption) shown.auth = null;
  if (changes.auth !== undefined) shown.url = current.config.url;
  const input = { ...shown, ...changes };
  if (rights.rung !== "write") requireHeadersToMove(current, input);
  return buildDestination(relay, tenant.plan, input, current);
}
