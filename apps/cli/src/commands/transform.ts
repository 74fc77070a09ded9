import type { Client, TransformTrial } from "@anyhook/sdk/client";
import { type Command, Option } from "commander";
import { chooseApp, connect, findDestination } from "../connection.ts";
import { printScriptRequest } from "../events/view.ts";
import { CommandError } from "../failure.ts";
import { appOption, DESTINATION_FLAG, examples, jsonOption } from "../options.ts";
import { envOption, readScriptFile } from "../script-file.ts";
import { countOf, note, print, printJson, printTable, statusCell, styled } from "../terminal/output.ts";

const RECENT_EVENTS = 50;
const VERDICTS = ["changed", "unchanged", "skipped", "failed"] as const;

interface Options {
  event?: string;
  app?: string;
  destination?: string;
  env?: Record<string, string>;
  json?: boolean;
}

type TryOn = (eventId: string) => Promise<TransformTrial>;

function verdictOn({ error, skipped, changed }: TransformTrial): (typeof VERDICTS)[number] {
  if (error) return "failed";
  return skipped ? "skipped" : changed ? "changed" : "unchanged";
}

async function testOne(file: string, trial: TransformTrial, json?: boolean): Promise<void> {
  if (json) await printJson(trial);
  else {
    for (const line of trial.logs) note(styled("dim", `log: ${line}`));
    if (trial.request) printScriptRequest(trial.request);
    if (!trial.error) note(`The event is ${verdictOn(trial)}. Nothing was sent.`);
  }
  if (trial.error) throw new CommandError(`${file}${trial.line ? `:${trial.line}` : ""}: ${trial.error}`);
}

async function testRecent(client: Client, appSlug: string, tryOn: TryOn, json?: boolean): Promise<void> {
  const { events } = await client.call("GET /events", { query: { app_slug: appSlug, limit: RECENT_EVENTS } });
  if (events.length === 0)
    throw new CommandError(`${appSlug} has no events. Send it one, such as with \`anyhook trigger\`.`);
  const tried = [];
  for (const { id, eventType } of events) {
    const trial = await tryOn(id);
    if (json) await printJson({ event_id: id, ...trial });
    tried.push({ id, eventType, verdict: verdictOn(trial), error: trial.error });
  }
  const verdicts = tried.map(({ verdict }) => verdict);
  if (!json) {
    const rows = tried.map(({ id, eventType, verdict, error }) => [
      id,
      eventType ?? "-",
      error ? statusCell(verdict) : verdict,
      error ?? "",
    ]);
    printTable(rows, ["ID", "TYPE", "RESULT", ""]);
    const counts = VERDICTS.map((verdict) => `${verdicts.filter((one) => one === verdict).length} ${verdict}`);
    print(`Of ${countOf(tried.length, "event")}: ${counts.join(", ")}.`);
  }
  if (verdicts.includes("failed")) throw new CommandError("The script failed on some. See one with --event ID.");
}

async function test(file: string, { event, app: slug, destination, env, json }: Options): Promise<void> {
  const code = readScriptFile(file);
  const client = connect(process.env);
  const apps = slug || !event ? [await chooseApp(client, slug)] : undefined;
  const found = destination && findDestination(apps ?? (await client.call("GET /apps")).apps, destination);
  // The stored variables read back masked, and the relay takes a mask to mean the stored value.
  const script = found ? { destination_id: found.id, env: { ...found.transform?.env, ...env } } : { env };
  const tryOn: TryOn = (event_id) => client.call("POST /transforms/test", { body: { code, ...script, event_id } });
  if (event) await testOne(file, await tryOn(event), json);
  else await testRecent(client, apps?.[0]?.slug as string, tryOn, json);
}

export function addTransform(program: Command): void {
  program
    .command("transform")
    .description("work with the scripts that change events on their way to a destination")
    .command("test")
    .description(`run a script on a stored event, or on an app's latest ${RECENT_EVENTS}, and send nothing`)
    .argument("<file>", "the script")
    .option("--event <id>", "show its result for this event")
    .addOption(appOption())
    .addOption(new Option(DESTINATION_FLAG, "use this destination's URL, name and stored variables"))
    .addOption(envOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples("anyhook transform test slack.js --event 019b5a6e-…", "anyhook transform test slack.js --app shop"),
    )
    .action(test);
}
