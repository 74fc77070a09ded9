import { setTimeout as sleep } from "node:timers/promises";
import type { Client, Replay } from "@anyhook/sdk/client";
import type { Command } from "commander";
import { chooseApp, connect, findDestination } from "../connection.ts";
import { asCommandError, CommandError, EXIT, usageError } from "../failure.ts";
import { appOption, examples, jsonOption, parseCount, statusOption, timeOption, typeOption } from "../options.ts";
import { POLL_INTERVAL_MS, patiently } from "../patience.ts";
import { countOf, note, print, printJson } from "../terminal/output.ts";
import { showProgress } from "../terminal/progress.ts";
import { ask, canAsk } from "../terminal/prompt.ts";

/** A terminal and a package manager each pass on the same Ctrl-C. */
const SAME_SIGNAL_MS = 1000;

type Options = Partial<Record<"app" | "from" | "since" | "to" | "status" | "type" | "destination", string>> &
  Partial<Record<"yes" | "dryRun" | "json", boolean>> & { rate?: number; wait: boolean };

async function confirm(summary: string): Promise<void> {
  if (!canAsk()) throw usageError(`${summary} There is no terminal to ask on, so add --yes to replay.`);
  note(summary);
  if (!/^y(es)?$/i.test(await ask("Replay? [y/N]"))) throw new CommandError("Nothing was replayed.");
}

/** Follows a replay to its end. Ctrl-C cancels it, since the relay would otherwise go on sending. */
async function follow(client: Client, started: Replay): Promise<Replay> {
  const params = { id: started.id };
  const interrupted = new AbortController();
  const { signal } = interrupted;
  const interrupt = () => {
    interrupted.abort();
    setTimeout(() => process.off("SIGINT", interrupt), SAME_SIGNAL_MS).unref();
  };
  process.on("SIGINT", interrupt);
  note(`Replay ${started.id} has started. Ctrl-C cancels it.`);
  try {
    let replay = started;
    while (replay.status === "running") {
      showProgress(replay.delivered + replay.failed, replay.total, `sent, ${replay.failed} failed`);
      await sleep(POLL_INTERVAL_MS, undefined, { signal });
      ({ replay } = await patiently(() => client.call("GET /replays/{id}", { params, signal })));
    }
    return replay;
  } catch (error) {
    if (!signal.aborted) throw error;
    return (await client.call("POST /replays/{id}/cancel", { params })).replay;
  }
}

function outcomeOf({ id, status, total, delivered, failed }: Replay): string {
  if (status === "running") return `Replay ${id} is sending ${countOf(total, "event")}.`;
  const failures = failed > 0 ? ` ${failed} failed at the first attempt, and will be retried as usual.` : "";
  return `${status === "cancelled" ? "Cancelled. " : ""}${delivered} of ${countOf(total, "event")} delivered.${failures}`;
}

async function replay(options: Options): Promise<void> {
  // Fixed now, so that what arrives while the question is open is not replayed unasked.
  const { from = options.since, to = new Date().toISOString(), json } = options;
  if (!from) throw usageError("There is no start to the range. Add --from TIME, or --since with an age such as 2h.");
  const client = connect(process.env);
  const app = await chooseApp(client, options.app);
  const params = { slug: app.slug };
  const body = {
    from,
    to,
    status: options.status,
    event_type: options.type,
    destination_id: options.destination === undefined ? undefined : findDestination(app, options.destination).id,
    rate_per_s: options.rate,
  };

  const counted = await client.call("POST /apps/{slug}/replay", { params, body: { ...body, dry_run: true } });
  const { matched } = counted as { matched: number };
  const summary = `Found ${countOf(matched, "event")} in ${app.slug}, from ${from} to ${to}.`;
  if (options.dryRun || matched === 0) return json ? printJson(counted) : print(summary);
  if (options.yes) note(summary);
  else await confirm(summary);

  const started = ((await client.call("POST /apps/{slug}/replay", { params, body })) as { replay: Replay }).replay;
  const lostTrack = (error: unknown): never => {
    const { message, exitCode } = asCommandError(error);
    throw new CommandError(`${message} Replay ${started.id} was not cancelled; the dashboard shows it.`, exitCode);
  };
  const result = options.wait ? await follow(client, started).catch(lostTrack) : started;
  await (json ? printJson(result) : print(outcomeOf(result)));
  if (result.status === "cancelled" || result.failed > 0) process.exitCode = EXIT.failed;
}

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description("send a range of events again, after showing how many")
    .addOption(timeOption("--from", "the start, included"))
    .addOption(timeOption("--to", "the end, excluded (default: now)"))
    .addOption(timeOption("--since", "start this long ago, such as 2h").conflicts("from"))
    .addOption(appOption())
    .addOption(statusOption())
    .addOption(typeOption())
    .option("--destination <id or url>", "only to this destination")
    .option("--rate <count>", "at most this many events a second", parseCount)
    .option("--dry-run", "only count")
    .option("-y, --yes", "do not ask")
    .option("--no-wait", "return once it has started")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "anyhook replay --since 2h --status failed",
        "anyhook replay --from 2026-08-03T09:00+09:00 --to 2026-08-04 --rate 5 --yes",
      ),
    )
    .action(replay);
}
