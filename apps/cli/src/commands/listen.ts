import { type GuardSettings, urlRefusal } from "@anyhook/core";
import { ApiError, type App, type Client } from "@anyhook/sdk/client";
import type { Command } from "commander";
import { chooseApp, connect, findApiKey, findRelayUrl } from "../connection.ts";
import { CommandError, usageError } from "../failure.ts";
import { Listener } from "../listen/listener.ts";
import { LocalServer } from "../listen/local-server.ts";
import { ownDestination, savedListeners } from "../listen/own-destination.ts";
import { RelayLink } from "../listen/relay-link.ts";
import { asJson, asText, type Ready } from "../listen/show.ts";
import { parseTargets, type Target } from "../listen/targets.ts";
import { appOption, examples, jsonOption } from "../options.ts";
import { envOption, readScriptFile } from "../script-file.ts";
import { note } from "../terminal/output.ts";

interface Options {
  app?: string;
  json?: boolean;
  insecure?: boolean;
  /** A file, or false to remove the script. */
  transform?: string | false;
  env?: Record<string, string>;
}

/** Every target is checked before any app gets a destination. */
async function findApps(client: Client, targets: Target[]) {
  const listenedTo = savedListeners(process.env, client);
  const found: { app: App; url: URL; guard: GuardSettings }[] = [];
  for (const { slug, url } of targets) {
    const app = await chooseApp(client, slug, ({ id }) => id in listenedTo).catch((error) => {
      const isUnknown = targets.length > 1 && error instanceof ApiError && error.code === "not_found";
      throw isUnknown ? new CommandError(`This account has no app ${slug}. \`anyhook apps\` lists them.`) : error;
    });
    if (found.some((earlier) => earlier.app.id === app.id))
      throw usageError(`The app ${app.slug} is named twice, and each would get only some of its events.`);
    const guard = { privateDestinations: true, ingestUrl: app.inboundUrl };
    const refusal = urlRefusal(url.href, guard);
    if (refusal) throw usageError(`Events cannot go to ${url}: ${refusal}. Name your own server.`);
    found.push({ app, url, guard });
  }
  return found;
}

/** When one ends with a failure the others stop too, so that it cannot go unnoticed. */
async function runAll(listeners: Map<App, Listener>): Promise<void> {
  const stop = () => {
    for (const listener of listeners.values()) listener.stop();
  };
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, stop);
  let failure: unknown;
  const runs = [...listeners].map(([{ slug }, listener]) =>
    listener.run().catch((error) => {
      const isGone = error instanceof ApiError && error.code === "not_found";
      const gone = `The pull destination has been removed, or its app, ${slug}. Listen again to add a new one.`;
      failure ??= isGone ? new CommandError(gone) : error;
      stop();
    }),
  );
  await Promise.all(runs);
  if (failure) throw failure;
}

async function listen(typed: string[], options: Options, { parent }: Command): Promise<void> {
  const { env } = process;
  const targets = parseTargets(typed, options.app);
  if (options.env && !options.transform) throw usageError("--env is for a script, so it needs --transform.");
  if (options.transform && targets.length > 1)
    throw usageError("--transform is for one app. Listen to that app alone once: its script then stays.");
  const transform = options.transform ? { code: readScriptFile(options.transform), env: options.env } : null;
  const baseUrl = findRelayUrl(env);
  // A new account would not have the app that is named.
  if (!findApiKey(env, baseUrl) && targets[0]?.slug === undefined) {
    await parent?.parseAsync(["quickstart", ...(options.json ? ["--json"] : [])], { from: "user" });
  }
  const client = connect(env);
  const relay = new RelayLink({ baseUrl, apiKey: findApiKey(env, baseUrl) });
  const show = options.json ? asJson : asText;

  const listeners = new Map<App, Listener>();
  const readies: Ready[] = [];
  for (const { app, url, guard } of await findApps(client, targets)) {
    const own = await ownDestination(env, client, app);
    const params = { slug: app.slug, id: own.destination.id };
    if (options.transform !== undefined) {
      await client.call("PATCH /apps/{slug}/destinations/{id}", { params, body: { transform } });
    }
    if (options.transform ?? own.destination.transform) {
      note(
        `Events of ${app.slug} go through a script first. Those that it skips or fails on appear only in \`anyhook events\`.`,
      );
    }
    const local = new LocalServer(url, guard, options.insecure ?? false);
    listeners.set(app, new Listener({ relay, params, local, show: show.attemptsOf(app, targets.length > 1) }));
    readies.push({ ...own, app, url });
  }
  const running = runAll(listeners);
  show.ready(readies);
  await running;
}

export function addListen(program: Command): void {
  program
    .command("listen")
    .description("forward an app's events to a local server, with those that arrived while this was stopped")
    .argument("<port|url...>", "where your handler listens; for several apps, write each as app=port")
    .addOption(appOption())
    .option("--insecure", "trust any certificate that your own https server shows; the relay's is still checked")
    .option("--transform <file>", "pass events through this script, from now on")
    .option("--no-transform", "remove that script")
    .addOption(envOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "anyhook listen 3000",
        "anyhook listen localhost:3000/api/webhooks --app shop",
        "anyhook listen shop=3000 github=4000/hooks",
      ),
    )
    .action(listen);
}
