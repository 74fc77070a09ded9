// Asks the relay what a file would change, without changing anything.
import { maskUrl } from "@anyhook/core";
import { ApiError, type App, type Change, type Client, waitOutRateLimit } from "@anyhook/sdk/client";
import { asCommandError, CommandError } from "../failure.ts";
import type { ConfigurationFile } from "./read-file.ts";
import { fieldAt } from "./shape.ts";
import type { Path, Problem } from "./yaml-file.ts";

const CALLS_AT_ONCE = 8;
/** The errors that are about a place in the file. */
const REFUSALS = ["invalid_request", "plan_limit", "conflict", "body_too_large", "not_found", "forbidden"];

/** What one call made. A secret comes with how else to get one, for where it cannot be shown. */
export type Made = [label: string, value: string, otherwise?: string][];

const FOR_DESTINATION = "Give your own as signing_secret, or rotate it in the dashboard.";
const FOR_CHANNEL = "If its receiver checks signatures, remove it and add it again in the dashboard.";

/** The changes that one call will make. */
export interface Step {
  /** Unless given, they are to the alert channels. */
  slug?: string;
  changes: Change[];
  /** The removals that only --prune would make. */
  unpruned: Change[];
  warnings: string[];
  make(): Promise<Made>;
}

type Manner = { dry_run?: true; keep_unlisted: boolean };
const isRemoval = ({ action }: Change) => action === "delete";

/** Whether each of the changes is among those shown. The counts move by themselves, so they are not compared. */
function isWithin(changes: Change[], shown: Change[]): boolean {
  const linesOf = ({ action, type, name, fields }: Change) =>
    ["", ...Object.keys(fields)].map((field) => JSON.stringify([action, type, name, field]));
  const left = shown.flatMap(linesOf);
  return changes.flatMap(linesOf).every((line) => left.includes(line) && left.splice(left.indexOf(line), 1));
}

async function planCall<Answer extends { changes: Change[] }>(put: (query: Manner) => Promise<Answer>, prune: boolean) {
  const call = (query: Manner) => waitOutRateLimit(() => put(query));
  const whole = await call({ dry_run: true, keep_unlisted: false });
  const unpruned = prune ? [] : whole.changes.filter(isRemoval);
  const planned = unpruned.length > 0 ? await call({ dry_run: true, keep_unlisted: true }) : whole;
  // A plan that showed no removal makes none, whatever someone adds meanwhile.
  const keep_unlisted = !planned.changes.some(isRemoval);
  async function make() {
    // The question can wait for long, while someone adds a destination, pauses one or rotates a secret.
    const { changes } = await call({ dry_run: true, keep_unlisted });
    if (!isWithin(changes, planned.changes)) throw new CommandError("Someone made a change there after the plan.");
    return call({ keep_unlisted });
  }
  return { planned, unpruned, make };
}

async function planApp(client: Client, file: ConfigurationFile, slug: string, prune: boolean) {
  const request = { params: { slug }, body: file.apps[slug] };
  const { planned, unpruned, make } = await planCall(
    (query) => client.call("PUT /apps/{slug}", { ...request, query }),
    prune,
  );
  const { app, changes } = planned;
  const renamed = app.previousSlugs.includes(slug) ? [`The app ${slug} has been renamed ${app.slug}.`] : [];
  const step: Step = {
    ...{ slug, changes, unpruned },
    warnings: [...renamed, ...(changes.length > 0 ? app.warnings : [])],
    async make() {
      const made = await make();
      const isNew = made.changes.some(({ type, action }) => type === "app" && action === "create");
      const hasOwnSecret = (name: string | null) =>
        request.body?.destinations?.some((one) => one.name === name && one.signing_secret);
      const secrets = made.app.destinations.flatMap(
        ({ name, signing_secret: secret }): Made =>
          secret && !hasOwnSecret(name) ? [[`Signing secret of ${slug}/${name}`, secret, FOR_DESTINATION]] : [],
      );
      return isNew ? [[`Inbound URL of ${slug}`, made.app.inboundUrl], ...secrets] : secrets;
    },
  };
  return { step, app };
}

async function planChannels(client: Client, alert_channels: { url: string }[], prune: boolean): Promise<Step> {
  const { planned, unpruned, make } = await planCall(
    (query) => client.call("PUT /alert-channels", { query, body: { alert_channels } }),
    prune,
  );
  const { channels } = await waitOutRateLimit(() => client.call("GET /alert-channels"));
  const added = planned.changes.filter(({ action, name }) => action === "create" && name.startsWith("mailto:"));
  const warnings = [
    ...added.map(({ name }) => `${name} will get alerts only once someone opens the link that is mailed to it.`),
    ...channels
      .filter(({ confirmed }) => !confirmed)
      .map(
        ({ url }) =>
          `${maskUrl(url)} gets no alerts, as its link has not been opened. For a new link, add it again in the dashboard.`,
      ),
  ];
  return {
    ...{ changes: planned.changes, unpruned, warnings },
    make: async () =>
      (await make()).added.map((one) => [`Signing secret of ${one.url}`, one.signing_secret, FOR_CHANNEL]),
  };
}

async function planDeletion(client: Client, { slug }: App): Promise<Step> {
  const params = { slug };
  const [counted, health] = await Promise.all([
    waitOutRateLimit(() => client.call("POST /apps/{slug}/erase", { params, body: { all: true, dry_run: true } })),
    waitOutRateLimit(() => client.call("GET /apps/{slug}/health", { params })),
  ]);
  const losses = {
    deleted_events: (counted as { matched: number }).matched,
    failed_deliveries: health.destinations.reduce((sum, { backlog }) => sum + backlog, 0),
  };
  return {
    ...{ slug, unpruned: [], warnings: [] },
    changes: [{ action: "delete", type: "app", name: slug, fields: {}, ...losses }],
    make: () => waitOutRateLimit(() => client.call("DELETE /apps/{slug}", { params })).then(() => []),
  };
}

/** A refusal begins with the field that it is about, which leads to the file's line. */
function problemOf(error: unknown, file: ConfigurationFile, slug?: string): Problem {
  if (!(error instanceof ApiError) || !REFUSALS.includes(error.code)) throw error;
  const { message } = asCommandError(error);
  const top = slug === undefined ? [] : ["apps", slug];
  const names = (slug === undefined ? [] : (file.apps[slug]?.destinations ?? [])).map(({ name }) => name);
  const script = names.find((name) => message.startsWith(`transform.code of ${name.trim()} is refused`));
  if (script) return file.problemAt([...top, "destinations", script, "transform"], `${fieldAt(top)}: ${message}`);

  const [field = ""] = /^(?!slug )[a-z]\S*/.exec(message) ?? [];
  if (!field) {
    const place = slug === undefined ? ["alert_channels"] : top;
    return file.problemAt(place, `${fieldAt(place)}: ${message}`);
  }
  const steps: Path = [...field.matchAll(/\[(\d+)\]|[^.[]+/g)].map(([step, index]) => (index ? Number(index) : step));
  if (steps[0] === "destinations" && typeof steps[1] === "number") steps[1] = names[steps[1]] as string;
  const path = [...top, ...steps];
  const unset = file.variablesAt(path, "defaulted").map((name) => ` The variable ${name} is not set.`);
  return file.problemAt(path, fieldAt(path) + message.slice(field.length) + unset.join(""));
}

async function inGroups<Item, Result>(items: Item[], each: (item: Item) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += CALLS_AT_ONCE)
    results.push(...(await Promise.all(items.slice(start, start + CALLS_AT_ONCE).map(each))));
  return results;
}

/** Deletions come last, so that an apply which is cut off has destroyed as little as it can. */
export async function planFile(client: Client, file: ConfigurationFile, prune: boolean) {
  const problems: Problem[] = [];
  const refused = (slug?: string) => (error: unknown) => void problems.push(problemOf(error, file, slug));
  const [{ apps: stored }, { plan, limits }] = await Promise.all([client.call("GET /apps"), client.call("GET /usage")]);

  const answers = await inGroups(Object.keys(file.apps), (slug) =>
    planApp(client, file, slug, prune).catch(refused(slug)),
  );
  const slugs = new Set<string>();
  for (const { app, step } of answers.filter((answer) => answer !== undefined)) {
    const path = ["apps", step.slug as string];
    if (slugs.has(app.slug)) problems.push(file.problemAt(path, `${fieldAt(path)} is the app ${app.slug} once more.`));
    slugs.add(app.slug);
  }
  const unlisted = stored.filter(({ slug }) => !slugs.has(slug));
  if (problems.length === 0 && slugs.size + unlisted.length > Math.max(limits.apps, stored.length)) {
    const message = `The ${plan} plan allows ${limits.apps} apps, and the account would have ${slugs.size + unlisted.length}.`;
    problems.push(file.problemAt(["apps"], message));
  }

  const channels = file.alert_channels && (await planChannels(client, file.alert_channels, prune).catch(refused()));
  const deletions = prune && problems.length === 0 ? await inGroups(unlisted, (app) => planDeletion(client, app)) : [];
  const steps = [...answers.map((answer) => answer?.step), channels, ...deletions].filter((step) => step !== undefined);
  return { steps, problems, otherApps: prune ? [] : unlisted.map(({ slug }) => slug) };
}
