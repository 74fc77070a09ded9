import { text } from "node:stream/consumers";
import { type Command, Option } from "commander";
import { connect as connectToRelay } from "../connection.ts";
import { usageError } from "../failure.ts";
import { appOption, examples, jsonOption } from "../options.ts";
import { note, print, printJson, printTable, styled } from "../terminal/output.ts";
import { ask } from "../terminal/prompt.ts";

type Options = Partial<Record<"app" | "target" | "provider" | "apiUrl" | "events" | "key", string>> & {
  json?: boolean;
  reconcile?: true;
};

async function connect(options: Options, { args }: Command) {
  const { app: slug, target, provider, apiUrl, events, reconcile, json } = options;
  // Other users and the shell's history would see an argument. Commander's own refusal could print it.
  if (args.length > 0 || options.key)
    throw usageError("The key is never an argument. Paste it when asked, or pipe it in.");
  const client = connectToRelay(process.env);
  const { stdin } = process;
  const key = stdin.isTTY ? await ask("The provider's API key:", { hidden: true }) : (await text(stdin)).trim();
  if (!key) throw usageError("No key was given. Paste one or pipe it in.");

  const body = {
    key,
    app: slug,
    target,
    provider,
    reconcile,
    api_url: apiUrl,
    events: events?.match(/[^\s,]+/g) ?? undefined,
  };
  const answer = await client.call("POST /connect", { body });
  if (json) return printJson(answer);
  const { app, connection, warnings } = answer;
  print(`Connected ${app.slug} to ${connection.provider}${connection.target ? ` (${connection.target})` : ""}.`);
  printTable([
    ["  Inbound URL", app.inboundUrl],
    ["  Webhook", connection.webhookId],
    ["  Key", connection.reconcile ? "kept by the relay, sealed, to recover events that never arrive" : "not kept"],
    ...[...warnings, ...app.warnings].map((warning) => ["  Warning", styled("yellow", warning)]),
  ]);
  if (app.destinations.length === 0)
    note("The app has no destination yet, so its events are only stored. Add one, or run `anyhook listen`.");
}

export function addConnect(program: Command): void {
  program
    .command("connect")
    .description("register an app at Stripe, GitHub, Paddle, GitLab or Gitea; asks for the provider's key")
    .addOption(appOption("the app; without it, one is made"))
    .option("--target <target>", "the repository, such as owner/name, or the organisation")
    .option("--provider <name>", "where the key's prefix does not tell")
    .option("--api-url <url>", "a self-hosted or sandbox server")
    .option("--events <types>", "only these of the provider's event types, separated by commas")
    .option("--reconcile", "have the relay keep the key, and recover events that never arrive")
    .addOption(jsonOption())
    .addOption(new Option("--key <key>").hideHelp())
    .allowExcessArguments()
    .addHelpText(
      "after",
      examples("anyhook connect --app shop --reconcile", "anyhook connect --target acme/site < token.txt"),
    )
    .action(connect);
}
