import { setTimeout as sleep } from "node:timers/promises";
import type { Event, EventQuery } from "@anyhook/sdk/client";
import type { Command } from "commander";
import { connect } from "../connection.ts";
import { exportEvents, PAGE_EVENTS } from "../events/export.ts";
import { follower, LATE_COMMIT_MS } from "../events/follow.ts";
import { EVENT_HEADINGS, eventRow, printEvent, printIndented } from "../events/view.ts";
import {
  appOption,
  defaultList,
  examples,
  jsonOption,
  parseCount,
  statusOption,
  timeOption,
  typeOption,
} from "../options.ts";
import { POLL_INTERVAL_MS, patiently } from "../patience.ts";
import { note, print, printJson, printTable } from "../terminal/output.ts";

const DEFAULT_LISTED_EVENTS = 20;

type Filters = Partial<Record<"app" | "type" | "status" | "since" | "until" | "search", string>>;

const queryOf = ({ app, type, status, since, until, search }: Filters): EventQuery => ({
  app_slug: app,
  event_type: type,
  status,
  since,
  until,
  q: search,
});

async function list({ limit, json, ...filters }: Filters & { limit: number; json?: boolean }): Promise<void> {
  const events: Event[] = [];
  let count = 0;
  for await (const event of connect(process.env).events({ ...queryOf(filters), limit: Math.min(limit, PAGE_EVENTS) })) {
    if (json) await printJson(event);
    else events.push(event);
    if (++count === limit) break;
  }
  if (json) return;
  if (count === 0) return note("No events were found.");
  printTable(events.map(eventRow), EVENT_HEADINGS);
  if (count === limit) note(`These are the newest ${limit}. Raise --limit to see any others.`);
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
  await (json ? printJson(event) : printEvent(event));
}

async function tail({ json, ...filters }: Filters & { json?: boolean }): Promise<never> {
  const client = connect(process.env);
  const query = queryOf(filters);
  const { value: newest } = await client.events({ ...query, limit: 1 }).next();
  const from = newest ? new Date(Date.parse(newest.receivedAt) - LATE_COMMIT_MS).toISOString() : undefined;
  const newEvents = follower((since) => client.events({ ...query, since, limit: PAGE_EVENTS }), from);

  // These were there already.
  await newEvents();
  note(`Waiting for events at ${client.baseUrl}. Ctrl-C stops.`);
  for (;;) {
    await sleep(POLL_INTERVAL_MS);
    for (const event of await patiently(newEvents, Number.POSITIVE_INFINITY)) {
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

const withArrivalFilters = (command: Command) => command.addOption(appOption("only this app")).addOption(typeOption());

const withFilters = (command: Command) =>
  withArrivalFilters(command)
    .addOption(statusOption())
    .addOption(timeOption("--since", "from this time on, or this long ago, such as 2h"))
    .addOption(timeOption("--until", "before this time, or this long ago"))
    .option("--search <text>", "only those with this text in the body");

export function addEvents(program: Command): void {
  const events = program
    .command("events")
    .description("list, inspect, follow and export events")
    .addHelpText(
      "after",
      examples(
        "anyhook events --status failed --since 2h",
        "anyhook events list --help",
        "anyhook events show ID --body > body.bin",
        "anyhook events tail --app shop",
        "anyhook events export --since 2026-08-01 > events.jsonl",
      ),
    );
  withFilters(defaultList(events))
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
  withArrivalFilters(events.command("tail"))
    .description("print each event as it arrives")
    .addOption(jsonOption())
    .action(tail);
  withFilters(events.command("export"))
    .description("write events in full as JSON Lines, with their exact bodies")
    .addOption(jsonOption().hideHelp())
    .action((filters: Filters) => exportEvents(connect(process.env), queryOf(filters)));
}
