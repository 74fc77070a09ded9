import { type AuditChanges, destinationLabel, maskUrl } from "@anyhook/core";
import type { App } from "../apps/app.ts";
import { type Destination, showDestination } from "../apps/destination.ts";
import { changesBetween, secretChanges } from "./changes.ts";
import type { AuditRecorder } from "./recorder.ts";

export function destinationChanges(app: App, before?: Destination, after?: Destination): AuditChanges {
  const shown = (destination?: Destination) => {
    if (!destination) return {};
    const { id, pull, has_signing_secret, signing_secret_hint, headers, auth, tls, transform, ...options } =
      showDestination(destination);
    return options;
  };
  const secrets = ({ config }: Partial<Destination> = {}) => ({
    signing_secret: config?.secret,
    headers: config?.headers,
    auth: config?.auth,
    tls: config?.tls,
    transform: config?.transform,
  });
  const changes = { ...changesBetween(shown(before), shown(after)), ...secretChanges(secrets(before), secrets(after)) };
  // Masked after the comparison, so that a new token in a URL still shows as a change.
  const masked = (url: unknown) => url && maskUrl(url as string, app.builtIn === "alerts");
  if (changes.url) changes.url = { from: masked(changes.url.from), to: masked(changes.url.to) };
  return changes;
}

/** Any other field of an app's sealed config counts as a secret, so that a new one cannot leak. */
const OPEN_CONFIG = ["reconciles", "searchKeys", "expectEvery", "dedupeKey", "split", "reply", "allowedAddresses"];

const inSnakeCase = (fields: [string, unknown][]) =>
  Object.fromEntries(fields.map(([field, value]) => [field.replace(/[A-Z]/g, "_$&").toLowerCase(), value]));

function fieldsOf({ slug, name, source, dedupe, retentionDays, config }: Partial<App> = {}) {
  const configured = Object.entries(config ?? {}).filter(([field]) => field !== "hashKey");
  const open = configured.filter(([field]) => OPEN_CONFIG.includes(field));
  return {
    open: inSnakeCase([...Object.entries({ slug, name, source, dedupe, retentionDays }), ...open]),
    secret: inSnakeCase(configured.filter((entry) => !open.includes(entry))),
  };
}

export function ownChanges(before?: App, after?: App): AuditChanges {
  const [was, is] = [fieldsOf(before), fieldsOf(after)];
  return { ...changesBetween(was.open, is.open), ...secretChanges(was.secret, is.secret) };
}

/** Records an app that was made, changed or deleted: as a whole, or as one destination if that is the call's target. */
export function auditAppChange(audit: AuditRecorder, before: App | undefined, after: App | undefined): void {
  const app = (after ?? before) as App;
  const { isAboutDestination } = audit;
  const target = audit.targetType === "app" ? { id: app.id, name: app.name } : {};
  audit.made({ ...target, app: app.slug }, isAboutDestination ? {} : ownChanges(before, after));

  for (const id of new Set([before, after].flatMap((one) => one?.destinations.map(({ id }) => id) ?? []))) {
    const [was, is] = [before, after].map((one) => one?.destinations.find((destination) => destination.id === id));
    if (was === is) continue;
    const changes = destinationChanges(app, was, is);
    if (isAboutDestination) {
      const { config } = (is ?? was) as Destination;
      audit.made(
        { id, name: app.builtIn ? URL.parse(config.url ?? "")?.host || undefined : destinationLabel(config) },
        changes,
      );
    } else {
      const prefixed = Object.entries(changes).map(([field, change]) => [`destinations.${id}.${field}`, change]);
      audit.made({}, Object.fromEntries(prefixed));
    }
  }
}
