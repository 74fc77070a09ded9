import { setTimeout as sleep } from "node:timers/promises";
import type { Event } from "@anyhook/sdk/client";
import type { Command } from "commander";
import { chooseApp, connect } from "../connection.ts";
import { exportEvents } from "../events/export.ts";
import { follower, LATE_COMMIT_MS } from "../events/follow.ts";
import { PAGE_EVENTS, readLog } from "../events/search.ts";
import { queryOf, type Selection, withArrivalFlags, withSelectionFlags } from "../events/selection.ts";
import { eventRow, printEvent, printEvents, printIndented } from "../events/view.ts";
import { defaultList, examples, jsonOption, parseCount } from "../options.ts";
import { POLL_INTERVAL_MS, patiently } from "../patience.ts";
import { note, print, printJson } from "../terminal/output.ts";

const DEFAULT_LISTED_EVENTS = 20;
const APP_HELP = "only this app";

async function list({ limit, json, ...selection }: Selection & { limit: number; json?: boolean }): Promise<void> {
  const client = connect(process.env);
  const { query, destination } = await queryOf(client, selection);
  const events: Event[] = [];
  const stopped = await readLog(client, query, json ? printJson : (event) => events.push(event), limit);
  if (events.length > 0) printEvents(events, destination);
  if (stopped) throw stopped;
  if (!json && events.length === 0) note("No events were found.");
  if (events.length === limit) note(`These are the newest ${limit}. Raise --limit to see any others.`);
}

async function exportAll(selection: Selection): Promise<void> {
  const client = connect(process.env);
  await exportEvents(client, (await queryOf(client, selection)).query);
}

async function show(id: string, { body, json }: { body?: boolean; json?: boolean }): Promise<void> {
  const client = connect(process.env);
  const params = { id: id.toLowerCase() };
  if (body) {
    const bytes = await client.call("GET /events/{id}/body", { params });
    if (process.stdout.isTTY) printIndented(new TextDecoder().decode(bytes));
    else process.stdout.write(bytes);
    return;
  }
  const { event } = await client.call("GET /events/{id}", { params });
  await (json ? printJson(event) : printEvent(event, await chooseApp(client, event.appSlug)));
}

async function tail({ json, ...selection }: Selection & { json?: boolean }): Promise<never> {
  const client = connect(process.env);
  const { query } = await queryOf(client, selection);
  const newestOfAll = async () =>
    (await client.events({ app_slug: query.app_slug, limit: 1 }).next()).value ?? undefined;
  const newest = await newestOfAll();
  const from = newest ? new Date(Date.parse(newest.receivedAt) - LATE_COMMIT_MS).toISOString() : undefined;
  const newEvents = follower((since) => client.events({ ...query, since, limit: PAGE_EVENTS }), from, {
    newestOfAll: query.q || query.filter ? newestOfAll : undefined,
  });

  // These were there already.
  await newEvents();
  note(`Waiting for events at ${client.baseUrl}. Ctrl-C stops.`);
  for (;;) {
    await sleep(POLL_INTERVAL_MS);
    for (const event of await patiently(newEvents, { limitMs: Number.POSITIVE_INFINITY })) {
      await (json
        ? printJson(event)
        : print(
            ...eventRow(event)
              .flatMap((cell) => ["  ", cell])
              .slice(1),
          ));
    }
  }
}

export function addEvents(program: Command): void {
  const events = program
    .command("events")
    .description("list, inspect, follow and export events")
    .addHelpText(
      "after",
      examples(
        "anyhook events --status failed --since 2h",
        "anyhook events --destination billing --response 5xx",
        "anyhook events --where 'body.data.object.customer=cus_1 body.amount>=500'",
        "anyhook events list --help",
        "anyhook events show ID --body > body.bin",
        "anyhook events tail --app shop",
        "anyhook events export --since 2026-08-01 > events.jsonl",
      ),
    );
  withSelectionFlags(defaultList(events), APP_HELP)
    .description("list events, newest first")
    .option("-n, --limit <count>", "at most this many", parseCount, DEFAULT_LISTED_EVENTS)
    .addOption(jsonOption())
    .action(list);
  events
    .command("show")
    .description("show an event's request, deliveries and attempts")
    .argument("<id>")
    .option("--body", "write only the body: its exact bytes, unless to a terminal")
    .addOption(jsonOption().conflicts("body"))
    .action(show);
  withArrivalFlags(events.command("tail"), APP_HELP)
    .description("print each event as it arrives")
    .addOption(jsonOption())
    .action(tail);
  withSelectionFlags(events.command("export"), APP_HELP)
    .description("write events in full as JSON Lines, with their exact bodies")
    .addOption(jsonOption().hideHelp())
    .action(exportAll);
}
