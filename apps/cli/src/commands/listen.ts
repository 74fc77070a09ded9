import { urlRefusal } from "@anyhook/core";
import { ApiError } from "@anyhook/sdk/client";
import type { Command } from "commander";
import { chooseApp, connect, findApiKey, findRelayUrl } from "../connection.ts";
import { CommandError, usageError } from "../failure.ts";
import { Listener } from "../listen/listener.ts";
import { LocalServer } from "../listen/local-server.ts";
import { parseLocalUrl } from "../listen/local-url.ts";
import { ownDestination, savedListeners } from "../listen/own-destination.ts";
import { RelayLink } from "../listen/relay-link.ts";
import { asJson, asText } from "../listen/show.ts";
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

async function listen(target: string, options: Options, { parent }: Command): Promise<void> {
  const { env } = process;
  const url = parseLocalUrl(target);
  if (options.env && !options.transform) throw usageError("--env is for a script, so it needs --transform.");
  const transform = options.transform ? { code: readScriptFile(options.transform), env: options.env } : null;
  const baseUrl = findRelayUrl(env);
  // A new account would not have the app that is named.
  if (!findApiKey(env, baseUrl) && options.app === undefined) {
    await parent?.parseAsync(["quickstart", ...(options.json ? ["--json"] : [])], { from: "user" });
  }
  const client = connect(env);

  const listenedTo = savedListeners(env, client);
  const app = await chooseApp(client, options.app, ({ id }) => id in listenedTo);
  const guard = { privateDestinations: true, ingestUrl: app.inboundUrl };
  const refusal = urlRefusal(url.href, guard);
  if (refusal) throw usageError(`Events cannot go to ${url}: ${refusal}. Name your own server.`);

  const own = await ownDestination(env, client, app);
  const params = { slug: app.slug, id: own.destination.id };
  if (options.transform !== undefined) {
    await client.call("PATCH /apps/{slug}/destinations/{id}", { params, body: { transform } });
  }
  if (options.transform ?? own.destination.transform) {
    note("Events go through a script first. Those that it skips or fails on appear only in `anyhook events`.");
  }
  const show = options.json ? asJson : asText;
  const listener = new Listener({
    relay: new RelayLink({ baseUrl, apiKey: findApiKey(env, baseUrl) }),
    params,
    local: new LocalServer(url, guard, options.insecure ?? false),
    show: show.attempt,
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => listener.stop());
  show.ready({ ...own, app, url });
  await listener.run().catch((error) => {
    if (!(error instanceof ApiError) || error.code !== "not_found") throw error;
    throw new CommandError("The pull destination has been removed, or its app. Listen again to add a new one.");
  });
}

export function addListen(program: Command): void {
  program
    .command("listen")
    .description("forward an app's events to a local server, with those that arrived while this was stopped")
    .argument("<port|url>", "where your handler listens")
    .addOption(appOption())
    .option("--insecure", "trust any certificate that your own https server shows; the relay's is still checked")
    .option("--transform <file>", "pass events through this script, from now on")
    .option("--no-transform", "remove that script")
    .addOption(envOption())
    .addOption(jsonOption())
    .addHelpText("after", examples("anyhook listen 3000", "anyhook listen localhost:3000/api/webhooks --app shop"))
    .action(listen);
}
