import { setTimeout as sleep } from "node:timers/promises";
import type { Client, RouteResult } from "@anyhook/sdk/client";
import type { Command } from "commander";
import { connect } from "../connection.ts";
import { CommandError } from "../failure.ts";
import { jsonOption } from "../options.ts";
import { POLL_INTERVAL_MS, patiently } from "../patience.ts";
import { countOf, note, print, printJson } from "../terminal/output.ts";
import { showProgress } from "../terminal/progress.ts";

/** Four times a drill's length. */
const DRILL_WAIT_MS = 120_000;

/** The drill's figures so far, read from the event log. */
async function tally(client: Client, drill: RouteResult<"POST /drills">) {
  const query = { app_slug: drill.app_slug, since: drill.started_at, until: drill.recovers_at };
  const { events } = await patiently(() => client.call("GET /events", { query }));
  const delivered = events.filter(({ status }) => status === "success").length;
  return {
    sent: drill.event_ids.length,
    delivered,
    failed: events.filter(({ status }) => status === "failed").length,
    failed_attempts: events.reduce((sum, event) => sum + event.deliveryAttempts, 0) - delivered,
  };
}

async function drill({ json }: { json?: boolean }): Promise<void> {
  const client = connect(process.env);
  const started = await client.call("POST /drills");
  const outageS = Math.round((Date.parse(started.recovers_at) - Date.parse(started.started_at)) / 1000);
  note(`${started.event_ids.length} test events are stored. Their practice destination is down for ${outageS} s.`);

  const giveUpAt = performance.now() + DRILL_WAIT_MS;
  let figures = await tally(client, started);
  while (figures.delivered + figures.failed < figures.sent && performance.now() < giveUpAt) {
    showProgress(figures.delivered, figures.sent, `delivered, ${countOf(figures.failed_attempts, "failed attempt")}`);
    await sleep(POLL_INTERVAL_MS);
    figures = await tally(client, started);
  }

  const { sent, delivered, failed_attempts: failures } = figures;
  if (json) await printJson(figures);
  else print(`${delivered} of ${sent} events delivered, after ${countOf(failures, "failed attempt")}.`);
  if (delivered < sent) throw new CommandError("Not every event arrived. Check that the relay's delivery role runs.");
}

export function addDrill(program: Command): void {
  program
    .command("drill")
    .description("watch test events outlast an outage of a built-in destination; your apps are not touched")
    .addOption(jsonOption())
    .action(drill);
}
