// An app as `PUT /apps/{slug}` takes it. It holds the mask in place of each secret, and sending that back keeps the secret.
import { isDeepStrictEqual } from "node:util";
import { MASK, maskUrl } from "@anyhook/core";
import { allProviderOptions } from "@anyhook/providers";
import { z } from "@hono/zod-openapi";
import { type App, appInput, newApp } from "../apps/app.ts";
import { withMaskedTokenUrl } from "../apps/credentials.ts";
import { buildDestination, type Destination, destinationInput, showDestination } from "../apps/destination.ts";
import { controlOptions } from "../apps/destination-options.ts";
import { showApp } from "../apps/view.ts";
import type { Caller } from "../route.ts";

export const namedDestination = destinationInput.extend({ name: controlOptions.shape.name.unwrap() });

export const appDefinition = appInput
  .extend({
    name: appInput.shape.name.optional().meta({ description: "The slug by default." }),
    destinations: z.array(namedDestination).optional(),
  })
  .meta({ id: "AppDefinition" });
export type AppDefinition = z.output<typeof appDefinition>;

type Options = Record<string, unknown>;

const PROVIDER_OPTIONS = allProviderOptions();

/** `anyhook listen` gives its destination no name. */
export const isListener = ({ kind, config }: Destination) => kind === "pull" && config.name === undefined;

/** A destination with no name goes by one that is made from its id. */
export const nameOf = ({ id, config }: Destination) => config.name ?? `unnamed-${id.slice(-6)}`;

/** Braces are escaped, so that a file can hold the URL as a variable's default. */
export function urlWithoutSecrets(url: string, hidesPath = false): string {
  const masked = maskUrl(url, hidesPath);
  return masked === url ? url : masked.replace(/[{}]/g, encodeURIComponent);
}

const inCamelCase = (field: string) => field.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** Every option that reads back, by the name that it is written with. */
function readableOptions(caller: Caller, app: App): Options {
  const shown: Options = showApp(caller, { ...app, destinations: [] });
  return Object.fromEntries(Object.keys(appInput.shape).map((field) => [field, shown[inCamelCase(field)]]));
}

/** What an app of this slug has where nothing is said. */
export function defaultOptions(caller: Caller, slug: string): Options {
  const options = readableOptions(caller, newApp(caller.relay, caller.tenant, { name: slug }));
  return { ...options, provider_options: {} };
}

const differing = (options: Options, defaults: Options) =>
  Object.fromEntries(Object.entries(options).filter(([field, value]) => !isDeepStrictEqual(value, defaults[field])));

/** The destination as it would be if only its kind had been given. */
export function withDefaults({ relay, tenant }: Caller, { kind, config: { secret } }: Destination): Destination {
  const plain = buildDestination(relay, tenant.plan, { kind: "pull" });
  return { ...plain, kind, config: { ...plain.config, secret } };
}

function destinationDefinition(caller: Caller, destination: Destination): Options {
  const { id, pull, kind, has_signing_secret, signing_secret_hint, ...shown } = showDestination(destination);
  const { transform, auth, url } = shown;
  const options = {
    ...shown,
    url: url && urlWithoutSecrets(url),
    auth: destination.config.isAuthOption ? withMaskedTokenUrl(auth) : null,
    transform: transform && differing({ ...transform }, { env: {} }),
  };
  return {
    ...(kind !== "http" && { kind }),
    ...differing(options, showDestination(withDefaults(caller, destination))),
    name: nameOf(destination),
  };
}

/** It leaves out each option that is at its default. */
export function definitionOf(caller: Caller, app: App): z.input<typeof appDefinition> {
  const { providerSecrets, providerOptions } = app.config;
  const options = {
    ...readableOptions(caller, app),
    provider_secrets: providerSecrets.length > 0 ? providerSecrets.map(() => MASK) : undefined,
    provider_options: Object.fromEntries(
      Object.entries(providerOptions).map(([name, value]) => [name, PROVIDER_OPTIONS[name]?.isSecret ? MASK : value]),
    ),
    destinations: app.destinations.filter((one) => !isListener(one)).map((one) => destinationDefinition(caller, one)),
  };
  return differing(options, defaultOptions(caller, app.slug));
}
