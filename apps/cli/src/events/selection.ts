// The flags that select events. They mean the same in every command that takes them.
import { Buffer } from "node:buffer";
import { parseExactJson } from "@anyhook/providers";
import type { App, Client, EventQuery } from "@anyhook/sdk/client";
import { parseShortFilter, ShortFilterError } from "@anyhook/sdk/short-filter";
import type { Command } from "commander";
import { chooseApp, findDestination } from "../connection.ts";
import { usageError } from "../failure.ts";
import { appOption, DESTINATION_FLAG, timeOption } from "../options.ts";

const TEXT_FLAGS = ["type", "search", "key", "destination", "status", "outcome", "response", "ids"] as const;

export type Selection = Partial<
  Record<(typeof TEXT_FLAGS)[number] | "app" | "since" | "until" | "from" | "to", string>
> & { where?: string[] };

/** What is known of an event as it arrives. */
export const withArrivalFlags = (command: Command, appHelp?: string) =>
  command
    .addOption(appOption(appHelp))
    .option("--type <type>", "only this event type, or a pattern such as 'invoice.*'")
    .option("--search <text>", "only those with this text in the body")
    .option(
      "--where <filter>",
      "only those that match, such as 'body.amount>=500', or a filter as JSON",
      (text, earlier: string[] = []) => [...earlier, text],
    )
    .option("--key <value>", "only those with this value of one of the app's search keys")
    .option(DESTINATION_FLAG, "only this destination, whose own delivery --status and --response then mean");

export const withSelectionFlags = (command: Command, appHelp?: string) =>
  withArrivalFlags(command, appHelp)
    .option("--status <statuses>", "only these, such as failed,retrying")
    .option("--outcome <outcomes>", "only these kinds of success: delivered, stored, filtered, skipped, pull_failed")
    .option("--response <status>", "only those last answered so, such as 500, 5xx or none")
    .option("--ids <ids>", "only these events, separated by commas")
    .addOption(timeOption("--since", "from this time on, or this long ago, such as 2h"))
    .addOption(timeOption("--until", "before this time, or this long ago"));

/** For a command that acts on one app's events. */
export const withActionFlags = (command: Command) =>
  withSelectionFlags(command)
    .addOption(timeOption("--from", "the same as --since").conflicts("since"))
    .addOption(timeOption("--to", "the same as --until").conflicts("until"));

function readFilter(given: string[]): Record<string, unknown> {
  const isJson = given.some((text) => /^\s*[{[]/.test(text));
  if (isJson && given.length > 1) throw usageError("A --where in JSON must be the only one. Put all of it in one.");
  const text = given.join(" ");
  try {
    return isJson ? (parseExactJson(Buffer.from(text)) as Record<string, unknown>) : parseShortFilter(text);
  } catch (error) {
    if (error instanceof ShortFilterError) throw usageError(`--where cannot be read. ${error.message}`);
    throw usageError(`--where is not valid JSON. Write it like '{"body":{"livemode":true}}', in single quotes.`);
  }
}

const fieldsOf = ({ type, search, where, key, status, outcome, response }: Selection) => ({
  event_type: type,
  q: search,
  filter: where && readFilter(where),
  key,
  status,
  outcome,
  response_status: response,
});

/** The log's query, and the destination that it is about. With no `--app`, that is looked for in every app. */
export async function queryOf(client: Client, selection: Selection) {
  const { app, since, until, ids, destination: named } = selection;
  const query: EventQuery = { ...fieldsOf(selection), app_slug: app, since, until, ids };
  if (named === undefined) return { query };
  const apps = app ? [await chooseApp(client, app)] : (await client.call("GET /apps")).apps;
  const destination = findDestination(apps, named);
  return { query: { ...query, destination_id: destination.id }, destination };
}

/** The selection in a replay or an erasure. */
export function bodyOf(app: App, selection: Selection) {
  // An unset variable in a script must not turn some events into all of them.
  const blank = TEXT_FLAGS.find((flag) => selection[flag]?.trim() === "");
  if (blank) throw usageError(`--${blank} is empty. Give it a value, or leave it out.`);
  if (selection.where?.some((text) => !text.trim()))
    throw usageError("--where is empty. Give it a value, or leave it out.");
  const { since, until, from = since, to = until, destination } = selection;
  return {
    ...fieldsOf(selection),
    from,
    to,
    destination_id: destination === undefined ? undefined : findDestination([app], destination).id,
    ids: selection.ids?.split(","),
  };
}

export const selectsSome = (body: object) => Object.values(body).some((value) => value !== undefined);
