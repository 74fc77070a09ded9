import {
  type AppConfig,
  isSlug,
  MAX_SLUG_CHARS,
  newHashKey,
  newId,
  plansUnder,
  type Relay,
  RelayError,
  slugFromName,
  sourceConfigOf,
} from "@anyhook/core";
import type { BuiltIn, PlanName } from "@anyhook/db";
import { checkSourceConfig } from "@anyhook/providers";
import { z } from "@hono/zod-openapi";
import { name, patience } from "../input/fields.ts";
import { invalid } from "../input/parse.ts";
import {
  buildDestination,
  type Destination,
  type DestinationInput,
  kindOf,
  listedDestinationInput,
} from "./destination.ts";
import { requestKey } from "./destination-options.ts";
import { senderOptions, withSenderOptions } from "./sender-options.ts";
import { withoutUserPart } from "./user-part.ts";

const MAX_PROVIDER_SECRETS = 10;
const MAX_SECRET_CHARS = 4096;
const MAX_SEARCH_KEYS = 5;

/** An app with its sealed parts open. */
export interface App {
  id: string;
  tenantId: string;
  /** 0 until it is stored. */
  version: number;
  slug: string;
  /** On a new app that must have this very slug. */
  isSlugFixed?: true;
  previousSlugs: string[];
  name: string;
  source: string | null;
  dedupe: boolean;
  retentionDays: number | null;
  builtIn: BuiltIn | null;
  createdAt: Date;
  config: AppConfig;
  /** Its stored events are still being indexed for its search keys. */
  isIndexing: boolean;
  /** Its events and attempts from before this time are in the hourly counts. */
  countedUntilMs: number;
  /** A key from a handshake that the owner has not confirmed. */
  offer: { secret: string; offeredAtMs: number } | null;
  destinations: Destination[];
}

export const slugInput = z
  .string()
  .trim()
  .toLowerCase()
  .refine(isSlug, `must be letters and digits with single hyphens between, at most ${MAX_SLUG_CHARS} long`);

export const appInput = z.strictObject({
  name,
  source: z
    .string()
    .trim()
    .toLowerCase()
    .transform((source) => (source === "" || source === "generic" ? null : source))
    .nullable()
    .optional()
    .meta({ description: "A name from GET /providers. Without one, no signature is checked.", example: "stripe" }),
  provider_secrets: z
    .array(z.string().trim().min(1).max(MAX_SECRET_CHARS))
    .max(MAX_PROVIDER_SECRETS)
    .nullable()
    .optional()
    .meta({ description: "Any may match. Never read back." }),
  provider_options: z.record(z.string(), z.unknown()).nullable().optional(),
  dedupe: z.boolean().optional().meta({ default: true }),
  ...senderOptions.shape,
  retention_days: z.int().min(1).nullable().optional().meta({ description: "Shorter than the plan's period." }),
  search_keys: z
    .array(requestKey)
    .max(MAX_SEARCH_KEYS)
    .nullable()
    .optional()
    .meta({
      description: "Dotted paths or header:<name>, whose values `key` then finds.",
      example: ["data.object.customer"],
    }),
  expect_every: patience
    .nullable()
    .optional()
    .meta({ description: "Alerts when no event has been accepted for this long." }),
  destinations: z.array(listedDestinationInput).optional(),
});

export const appChanges = appInput.partial().extend({
  slug: slugInput.optional().meta({ description: "Earlier slugs keep routing." }),
});
type AppChanges = z.output<typeof appChanges>;

/** A new password does not make another destination. Pull destinations have no URL, so they match each other. */
export const sameUrl = (a: string | null, b: string | null) =>
  a === null || b === null ? a === b : URL.parse(withoutUserPart(a))?.href === URL.parse(withoutUserPart(b))?.href;

function replaceDestinations(
  relay: Relay,
  plan: PlanName,
  current: Destination[],
  inputs: (DestinationInput & { id?: string })[],
) {
  const unmatched = new Set(current);
  return inputs.map((input, index) => {
    const kind = kindOf(input, `destinations[${index}].`);
    const url = input.url ?? null;
    const existing = [...unmatched].find(
      ({ id, config, kind: ownKind }) =>
        ownKind === kind &&
        sameUrl(config.url, url) &&
        (input.id === undefined ? !inputs.some((other) => other.id === id) : id === input.id),
    );
    if (input.id !== undefined && !existing) {
      throw invalid(
        `destinations[${index}].id`,
        kind === "pull" ? "is not the id of a pull destination" : "is not the id of the destination that has this URL",
        "To change a URL and keep its secret, PATCH that destination. To make a new destination, leave out the id.",
      );
    }
    if (existing) unmatched.delete(existing);
    return buildDestination(relay, plan, input, existing, `destinations[${index}].`);
  });
}

/** Under another source the provider's events get no receipts, and would later be recovered a second time. */
export function requireConnectedSource({ source, config: { registration } }: App, wanted: string | null): void {
  if (registration?.isDisconnected || registration?.provider !== source || wanted === source) return;
  throw new RelayError(
    "conflict",
    `source must stay ${source} while the app is connected to it.`,
    "To change it, disconnect the app first.",
  );
}

/** The app with these changes, checked against each other and against the plan. */
export function withChanges(relay: Relay, plan: PlanName, app: App, changes: AppChanges): App {
  const kept = <Value>(change: Value | undefined, current: Value) => (change === undefined ? current : change);
  const source = kept(changes.source, app.source);
  const searchKeys = [...new Set(kept(changes.search_keys, app.config.searchKeys) ?? [])];
  const config = {
    ...withSenderOptions(app.config, changes),
    providerSecrets: kept(changes.provider_secrets, app.config.providerSecrets) ?? [],
    providerOptions: kept(changes.provider_options, app.config.providerOptions) ?? {},
    searchKeys: searchKeys.length > 0 ? searchKeys : undefined,
    expectEvery: kept(changes.expect_every, app.config.expectEvery) ?? undefined,
  };
  const refusal = checkSourceConfig(sourceConfigOf(source, config));
  if (refusal) throw invalid(refusal.field, refusal.problem);
  // A period that was saved on a larger plan may be sent back. Events are still kept only for the plan's own.
  const { retentionDays } = plansUnder(relay.settings)[plan];
  if ((changes.retention_days ?? 0) > Math.max(retentionDays, app.retentionDays ?? 0)) {
    throw invalid("retention_days", `must be at most ${retentionDays} on the ${plan} plan`);
  }

  return {
    ...app,
    slug: changes.slug ?? app.slug,
    name: changes.name ?? app.name,
    source,
    config,
    dedupe: changes.dedupe ?? app.dedupe,
    retentionDays: kept(changes.retention_days, app.retentionDays),
    destinations: changes.destinations
      ? replaceDestinations(relay, plan, app.destinations, changes.destinations)
      : app.destinations,
  };
}

export function newApp(relay: Relay, tenant: { id: string; plan: PlanName }, input: z.output<typeof appInput>): App {
  const blank: App = {
    id: newId(relay.nowMs()),
    tenantId: tenant.id,
    version: 0,
    slug: slugFromName(input.name),
    previousSlugs: [],
    name: input.name,
    source: null,
    dedupe: true,
    retentionDays: null,
    builtIn: null,
    createdAt: new Date(relay.nowMs()),
    config: { providerSecrets: [], providerOptions: {}, hashKey: newHashKey() },
    isIndexing: false,
    countedUntilMs: 0,
    offer: null,
    destinations: [],
  };
  return withChanges(relay, tenant.plan, blank, input);
}
