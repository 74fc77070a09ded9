import type { App } from "@anyhook/sdk/client";
import type { Command } from "commander";
import { connect } from "../connection.ts";
import { type NewAppOptions, providerFields, withNewAppOptions } from "../new-app.ts";
import { defaultList, examples, jsonOption } from "../options.ts";
import { note, print, printJson, printTable, styled } from "../terminal/output.ts";

function printApp(app: App): void {
  print(styled("bold", app.slug), app.name === app.slug ? "" : ` (${app.name})`);
  printTable([
    ["  Inbound URL", app.inboundUrl],
    ["  Source", app.source ?? "any"],
    ...(app.split ? [["  Batches", app.split === true ? "split" : `split at ${app.split}`]] : []),
    ...app.destinations.flatMap(({ id, name, url, enabled, signing_secret: secret }) => [
      ["  Destination", `${name ? `${name}: ` : ""}${url || "pulled by a client"} (${id}${enabled ? "" : ", paused"})`],
      ...(secret ? [["  Signing secret", secret]] : []),
    ]),
    ...app.warnings.map((warning) => ["  Warning", styled("yellow", warning)]),
  ]);
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const { apps } = await connect(process.env).call("GET /apps");
  for (const app of apps) await (json ? printJson(app) : printApp(app));
  if (apps.length === 0) note("This account has no app. Make one with `anyhook apps create NAME`.");
}

async function create(
  name: string,
  options: NewAppOptions & { split?: true | string },
  command: Command,
): Promise<void> {
  const destinations = options.destination === undefined ? [] : [{ url: options.destination }];
  const body = { name, destinations, split: options.split, ...providerFields(options, command) };
  const { app } = await connect(process.env).call("POST /apps", { body });
  await (options.json ? printJson(app) : printApp(app));
}

export function addApps(program: Command): void {
  const apps = program
    .command("apps")
    .description("list the account's apps, or make one")
    .addHelpText(
      "after",
      examples("anyhook apps", "anyhook apps create shop --source stripe --destination https://shop.example.com/hooks"),
    );
  defaultList(apps)
    .description("list the apps, with their inbound URLs and destinations")
    .addOption(jsonOption())
    .action(list);
  withNewAppOptions(apps.command("create"))
    .description("make an app, and print its signing secret, which is shown this once")
    .argument("<name>")
    .option("--split [path]", "make an event of each item of a batch; the path says where its list is")
    .action(create);
}
