import { MASK, slugFromName } from "@anyhook/core";
import type { AppDefinition } from "@anyhook/sdk/client";
import type { NamedDestination } from "../config/read-file.ts";
import { destinationOf } from "./destination.ts";
import type { Connection, Report, Transformation } from "./export-files.ts";
import { optionsOfRules } from "./rules.ts";
import { appOf } from "./source.ts";

interface Draft {
  slug: string;
  app: AppDefinition;
  lostVerification: boolean;
  destinations: NamedDestination[];
}

function unique(wanted: string, taken: string[]): string {
  const isTaken = (name: string) => taken.some((other) => other.toLowerCase() === name.toLowerCase());
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${wanted}-${number}`;
  return name;
}

const identityOf = ({ id, name }: Connection["source" | "destination"]) => id ?? name;

function whyLeftOut({ disabled_at, source, destination }: Connection, slug: string): string | undefined {
  if (disabled_at || source.disabled_at || destination.disabled_at) return "It is disabled, so it is left out.";
  if (destination.type === "CLI")
    return `A CLI destination is left out. Run \`anyhook listen ${slug}=3000${destination.config.path ?? ""}\` instead.`;
  const isHttp = (destination.type ?? "HTTP") === "HTTP" && destination.config.url;
  return isHttp
    ? undefined
    : `Its ${destination.type ?? "HTTP"} destination has no URL to deliver to, so it is left out.`;
}

/** An app for each source, with a destination for each of its connections. */
export function convert(connections: Connection[], scripts: Transformation[]) {
  const apps = new Map<string, Draft>();
  const warnings: string[] = [];
  const withSecrets = new Set<string>();
  const reportOn = (subject: string): Report => ({
    warn: (text) => warnings.push(`${subject}: ${text}`),
    secret(value) {
      if (value === undefined || value === null || /^\**$/.test(`${value}`)) return MASK;
      withSecrets.add(subject);
      return typeof value === "object" ? JSON.stringify(value) : `${value}`;
    },
  });

  function appFor({ source }: Connection) {
    const slugs = [...apps.values()].map(({ slug }) => slug);
    const slug = unique(slugFromName(source.name), slugs);
    const { app, lostVerification } = appOf(source, reportOn(slug));
    const name = source.name === slug ? undefined : source.name;
    const made: Draft = { slug, app: { name, ...app }, lostVerification, destinations: [] };
    apps.set(identityOf(source), made);
    return made;
  }

  for (const connection of connections) {
    const { source, destination, rules, paused_at } = connection;
    const { slug, destinations, lostVerification } = apps.get(identityOf(source)) ?? appFor(connection);
    const names = destinations.map(({ name }) => name);
    const name = unique(
      names.includes(destination.name) ? (connection.name ?? destination.name) : destination.name,
      names,
    );
    const report = reportOn(
      `${slug}/${name}${connection.name && connection.name !== name ? ` (${connection.name})` : ""}`,
    );
    const reason = whyLeftOut(connection, slug);
    if (reason) {
      report.warn(reason);
      continue;
    }
    if (paused_at)
      report.warn("It is paused, and so is its destination here. Events that wait at Hookdeck stay there.");
    const isShared = connections.some(
      (other) => other !== connection && identityOf(other.destination) === identityOf(destination),
    );
    destinations.push({
      name,
      ...destinationOf(destination.config, isShared, report),
      ...optionsOfRules(rules ?? [], scripts, report),
      ...((paused_at || lostVerification) && { enabled: false }),
    });
  }

  const definitions = [...apps.values()].map(({ slug, app, destinations }) => [slug, { ...app, destinations }]);
  return {
    apps: Object.fromEntries(definitions) as Record<string, AppDefinition>,
    warnings,
    withSecrets: [...withSecrets],
  };
}
