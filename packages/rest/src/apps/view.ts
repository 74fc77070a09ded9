import type { Relay } from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import type { Caller } from "../route.ts";
import type { App } from "./app.ts";
import { destinationView, showDestinationTo } from "./destination.ts";
import { ruleWarnings } from "./rule-warnings.ts";
import { senderOptionsView, showSenderOptions } from "./sender-options.ts";

export const appView = z
  .object({
    id: z.string(),
    slug: z.string(),
    name: z.string(),
    source: z.string().nullable(),
    inboundUrl: z.string(),
    previousSlugs: z.array(z.string()),
    createdAt: z.iso.datetime(),
    dedupe: z.boolean(),
    ...senderOptionsView.shape,
    retentionDays: z.int().nullable(),
    providerSecretCount: z.int(),
    connected: z.boolean().meta({ description: "Whether it has a connection to its provider." }),
    searchKeys: z.array(z.string()),
    searchKeysReady: z.boolean().meta({ description: "False while the stored events are being indexed." }),
    expectEvery: z.string().nullable(),
    warnings: z.array(z.string()),
    destinations: z.array(destinationView),
  })
  .meta({ id: "App" });

export function inboundUrl(relay: Relay, tenantSlug: string, appSlug: string): string {
  return `${relay.settings.ingestUrl}/${tenantSlug}/${appSlug}`;
}

function warningsOf(app: App): string[] {
  const warnings: string[] = [];
  if (app.source && app.config.providerSecrets.length === 0) {
    warnings.push(
      `No provider secret is set, so ${app.source} signatures are not checked and any request ${app.config.allowedAddresses ? "from an allowed address " : ""}is accepted.`,
    );
  }
  if (app.config.dedupeKey && !app.dedupe) warnings.push("dedupe_key does nothing while dedupe is off.");
  if (app.config.reconciles && !app.dedupe)
    warnings.push(
      "Duplicates are dropped all the same while the app reconciles, or an event could be recovered and then arrive too.",
    );
  if (app.offer) {
    warnings.push("A handshake offered a secret. It is not used until you read it and save it as a provider secret.");
  }
  return [...warnings, ...app.destinations.flatMap(ruleWarnings)];
}

/** A destination shows its signing secret only where `isNew` says that this answer creates it. */
export function showApp(caller: Caller, app: App, isNew?: (id: string) => boolean): z.input<typeof appView> {
  const { relay, tenant } = caller;
  return {
    id: app.id,
    slug: app.slug,
    name: app.name,
    source: app.source,
    inboundUrl: inboundUrl(relay, tenant.slug, app.slug),
    previousSlugs: app.previousSlugs,
    createdAt: app.createdAt.toISOString(),
    dedupe: app.dedupe,
    ...showSenderOptions(app.config),
    retentionDays: app.retentionDays,
    providerSecretCount: app.config.providerSecrets.length,
    connected: Boolean(app.config.registration && !app.config.registration.isDisconnected),
    searchKeys: app.config.searchKeys ?? [],
    searchKeysReady: !app.isIndexing,
    expectEvery: app.config.expectEvery ?? null,
    warnings: warningsOf(app),
    destinations: app.destinations.map((destination) => ({
      ...showDestinationTo(caller, destination, app.builtIn === "alerts"),
      signing_secret: isNew?.(destination.id) ? destination.config.secret : undefined,
    })),
  };
}
