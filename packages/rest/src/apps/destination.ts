import {
  type DestinationConfig,
  isReservedHeader,
  MAX_HEADER_CHARS,
  newId,
  newSigningSecret,
  PLANS,
  type Relay,
  urlRefusal,
} from "@anyhook/core";
import type { PlanName } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { invalid } from "../input/parse.ts";
import { controlOptions, HEADER_NAME } from "./destination-options.ts";

export const DEFAULT_TIMEOUT_S = 60;
const MAX_URL_CHARS = 2048;
const MAX_DESTINATION_HEADERS = 20;

export interface Destination {
  id: string;
  timeoutS: number;
  enabled: boolean;
  maxConcurrency: number | null;
  ratePerS: number | null;
  config: DestinationConfig;
}

export const MASK = "********";

export const destinationUrl = z
  .string()
  .trim()
  .max(MAX_URL_CHARS)
  .refine((url) => !/[\p{Cc}\p{Cs}]/u.test(url), "must not hold line breaks or control characters")
  .meta({ example: "https://shop.example.com/api/webhooks" });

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

export const destinationInput = z.strictObject({
  url: destinationUrl.nullable().optional().meta({ description: "Required, unless pull is true." }),
  pull: z
    .boolean()
    .optional()
    .meta({ description: "No URL: a client fetches deliveries and reports each result.", default: false }),
  timeout_s: z
    .int()
    .min(1)
    .optional()
    .meta({ description: "The deadline of one attempt.", default: DEFAULT_TIMEOUT_S }),
  headers: headers.nullable().optional(),
  resign: z.boolean().optional().meta({ description: "Refresh the provider's own signature.", default: true }),
  ...controlOptions.partial().shape,
});
export type DestinationInput = z.output<typeof destinationInput>;

const readOnlyFields = { id: z.string(), has_signing_secret: z.boolean(), signing_secret_hint: z.string() };

/** A list that was read from the API can be sent back as it is. */
export const listedDestinationInput = destinationInput.extend(z.object(readOnlyFields).partial().shape);

export const destinationView = z
  .object({
    ...readOnlyFields,
    url: z.string().nullable(),
    pull: z.boolean(),
    timeout_s: z.int(),
    headers: z.record(z.string(), z.string()),
    resign: z.boolean(),
    ...controlOptions.shape,
    signing_secret: z.string().optional().meta({ description: "Only in the answer that creates the destination." }),
  })
  .meta({ id: "Destination" });

export function showDestination({
  id,
  timeoutS,
  enabled,
  maxConcurrency,
  ratePerS,
  config,
}: Destination): z.input<typeof destinationView> {
  return {
    id,
    url: config.url,
    pull: config.url === null,
    has_signing_secret: true,
    signing_secret_hint: `whsec_…${config.secret.slice(-4)}`,
    timeout_s: timeoutS,
    headers: Object.fromEntries(Object.keys(config.headers).map((name) => [name, MASK])),
    resign: config.resign,
    enabled,
    retry_schedule: config.retrySchedule ?? null,
    event_types: config.eventTypes ?? null,
    match: config.match ?? null,
    max_concurrency: maxConcurrency,
    rate_per_s: ratePerS,
    order_key: config.orderKey ?? null,
  };
}

export function checkUrl(relay: Relay, url: string, field: string): void {
  const refusal = urlRefusal(url, relay.settings);
  if (refusal) throw invalid(field, `is refused: ${refusal}`);
}

/** The URL that an input asks for, which is null for a pull destination. */
export function urlOf({ url = null, pull = false }: DestinationInput, at = ""): string | null {
  if (pull && url !== null) throw invalid(`${at}url`, "must be left out when pull is true");
  if (!pull && url === null) throw invalid(`${at}url`, "is required, unless pull is true");
  return url;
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
  if (existing && (existing.config.url === null) !== (input.pull ?? false)) {
    throw invalid(`${at}pull`, "cannot be changed", "Add a destination of the other kind, and delete this one.");
  }
  const url = urlOf(input, at);
  if (url !== null && url !== existing?.config.url) checkUrl(relay, url, `${at}url`);
  const timeoutS = input.timeout_s ?? DEFAULT_TIMEOUT_S;
  if (timeoutS > PLANS[plan].maxTimeoutS) {
    throw invalid(`${at}timeout_s`, `must be at most ${PLANS[plan].maxTimeoutS} on the ${plan} plan`);
  }

  const retries = PLANS[plan].attempts - 1;
  if ((input.retry_schedule?.length ?? 0) > retries) {
    throw invalid(`${at}retry_schedule`, `must have at most ${retries} waits on the ${plan} plan`);
  }

  const stored = new Map(Object.entries(existing?.config.headers ?? {}));
  const unmasked = Object.entries(input.headers ?? {}).map(([name, given]) => {
    const value = given === MASK ? stored.get(name) : given;
    if (value === undefined) throw invalid(`${at}headers.${name}`, "is the mask, and no value is stored behind it");
    return [name, value];
  });

  return {
    id: existing?.id ?? newId(relay.nowMs()),
    timeoutS,
    enabled: input.enabled ?? true,
    maxConcurrency: input.max_concurrency ?? null,
    ratePerS: input.rate_per_s ?? null,
    config: {
      url,
      headers: Object.fromEntries(unmasked),
      resign: input.resign ?? true,
      retrySchedule: input.retry_schedule ?? undefined,
      eventTypes: input.event_types ?? undefined,
      match: input.match ?? undefined,
      orderKey: input.order_key ?? undefined,
      secret: existing?.config.secret ?? newSigningSecret(),
      retiringSecrets: existing?.config.retiringSecrets ?? [],
    },
  };
}
