// What an app becomes under a definition.
import { isDeepStrictEqual } from "node:util";
import { MASK } from "@anyhook/core";
import { type App, requireConnectedSource, sameUrl, withChanges } from "../apps/app.ts";
import { withMaskedTokenUrl } from "../apps/credentials.ts";
import {
  buildDestination,
  type Destination,
  foldedName,
  kindOf,
  requireHeadersToMove,
  showDestination,
} from "../apps/destination.ts";
import { destinationChanges, ownChanges } from "../audit/app-changes.ts";
import { invalid } from "../input/parse.ts";
import type { Caller } from "../route.ts";
import { type AppDefinition, defaultOptions, isListener, nameOf, urlWithoutSecrets } from "./definition.ts";

type Listed = NonNullable<AppDefinition["destinations"]>[number];

export const isEmpty = (fields: object) => Object.keys(fields).length === 0;

/** The stored URL, where the given one is that with its secrets masked. */
export function unmaskedUrl(given: string, destination: Destination, hidesPath = false): string {
  const { url } = showDestination(destination);
  return url && given.includes(MASK) && given === urlWithoutSecrets(url, hidesPath) ? url : given;
}

/** The destination that each listed one stands for. Names go first, so that a URL cannot take another's match. */
function matchesOf(listed: Listed[], current: Destination[]): (Destination | undefined)[] {
  const free = new Set(current.filter((one) => !isListener(one)));
  function take(fits: (destination: Destination) => boolean) {
    const match = [...free].find(fits);
    if (match) free.delete(match);
    return match;
  }
  const byName = listed.map(({ name }) => take((one) => foldedName(nameOf(one)) === foldedName(name)));
  return listed.map(
    ({ url }, index) =>
      byName[index] ??
      take((one) => one.config.name === undefined && !!url && sameUrl(one.config.url, unmaskedUrl(url, one))),
  );
}

function withKeptParts(listed: Listed, existing: Destination) {
  const { auth, url, name, enabled = existing.enabled } = listed;
  const stored = existing.config.auth;
  const masked = withMaskedTokenUrl(stored);
  const keepsTokenUrl =
    auth?.type === "oauth2" &&
    stored?.type === "oauth2" &&
    masked?.type === "oauth2" &&
    auth.token_url === masked.token_url;
  return {
    ...listed,
    enabled,
    name: existing.config.name === undefined && name === nameOf(existing) ? null : name,
    url: url && unmaskedUrl(url, existing),
    auth: keepsTokenUrl ? { ...auth, token_url: stored.token_url } : auth,
  };
}

function definedDestination(caller: Caller, app: App, listed: Listed, existing: Destination | undefined, at: string) {
  // Said outright, so that leaving out `kind` cannot change it unnoticed.
  const input = { ...(existing ? withKeptParts(listed, existing) : listed), kind: kindOf(listed, at) };
  if (existing && caller.rights.rung !== "write") requireHeadersToMove(existing, input, at);
  const built = buildDestination(caller.relay, caller.tenant.plan, input, existing, at);
  // A destination that is saved anew has its breaker closed.
  return existing && isEmpty(destinationChanges(app, existing, built)) ? existing : built;
}

function definedDestinations(caller: Caller, app: App, listed: Listed[], keepsUnlisted: boolean): Destination[] {
  const repeated = listed.findIndex(({ name }, index) =>
    listed.slice(0, index).some((earlier) => foldedName(earlier.name) === foldedName(name)),
  );
  if (repeated >= 0) throw invalid(`destinations[${repeated}].name`, "must be unique in the app, whatever the case");

  const matches = matchesOf(listed, app.destinations);
  const defined = listed.map((one, index) =>
    definedDestination(caller, app, one, matches[index], `destinations[${index}].`),
  );
  const stays = (one: Destination) => keepsUnlisted || isListener(one) || one.config.listenerId !== undefined;
  return [
    ...app.destinations.flatMap((one) => defined[matches.indexOf(one)] ?? (stays(one) ? one : [])),
    ...defined.filter((_, index) => !matches[index]),
  ];
}

function unmasked<Value>(given: Value, stored: Value | undefined, field: string): Value {
  if (given !== MASK) return given;
  if (stored === undefined) throw invalid(field, "is the mask, and no value is stored behind it");
  return stored;
}

function definedSecrets(app: App, definition: AppDefinition): string[] {
  requireConnectedSource(app, definition.source ?? null);
  const { providerSecrets: stored, registration } = app.config;
  const connection = registration?.isDisconnected ? undefined : registration;
  if (definition.provider_secrets === undefined) {
    if (definition.source || stored.length === 0) return stored;
    const fix = "To stop checking signatures, also set provider_secrets to an empty list.";
    throw invalid("source", "is required, as the app has provider secrets", fix);
  }
  const given = (definition.provider_secrets ?? []).map((secret, index) =>
    unmasked(secret, stored[index], `provider_secrets[${index}]`),
  );
  // Only the relay may know the secret that its connection signs with.
  const secrets = [...given, ...stored.filter((secret) => secret === connection?.secret && !given.includes(secret))];
  return isDeepStrictEqual(new Set(secrets), new Set(stored)) ? stored : secrets;
}

/** The app itself where nothing differs, and likewise each destination. */
export function definedApp(caller: Caller, app: App, definition: AppDefinition, keepsUnlisted: boolean): App {
  const providerOptions = Object.entries(definition.provider_options ?? {}).map(([name, value]) => [
    name,
    unmasked(value, app.config.providerOptions[name], `provider_options.${name}`),
  ]);
  const own = withChanges(caller.relay, caller.tenant.plan, app, {
    ...defaultOptions(caller, app.slug),
    ...definition,
    provider_secrets: definedSecrets(app, definition),
    provider_options: Object.fromEntries(providerOptions),
    destinations: undefined,
  });
  const destinations = definedDestinations(caller, app, definition.destinations ?? [], keepsUnlisted);
  const isSame = isEmpty(ownChanges(app, own)) && hasSameDestinations(app, destinations);
  return isSame ? app : { ...own, destinations };
}

export const hasSameDestinations = (app: App, destinations: Destination[]) =>
  destinations.length === app.destinations.length && destinations.every((one) => app.destinations.includes(one));
