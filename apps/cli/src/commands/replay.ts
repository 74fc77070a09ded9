import type { App, Client, Replay, RouteRequest } from "@anyhook/sdk/client";
import type { Command } from "commander";
import { chooseApp, connect } from "../connection.ts";
import { type ActionOptions, confirm, follow, startOnce, withActionOptions } from "../events/action.ts";
import { type Count, countAll, unreadWarning } from "../events/search.ts";
import { bodyOf, type Selection, selectsSome, withActionFlags } from "../events/selection.ts";
import { describeWait, destinationLabel } from "../events/view.ts";
import { EXIT, usageError } from "../failure.ts";
import { examples, parseCount } from "../options.ts";
import { countOf, note, print, printJson } from "../terminal/output.ts";
import { showProgress } from "../terminal/progress.ts";

const WAITING_STATUSES = ["queued", "retrying", "circuit_open"];

type Options = Selection & ActionOptions & { rate?: number; undelivered?: true };
type Body = NonNullable<RouteRequest<"POST /apps/{slug}/replay">["body"]>;

const count = (client: Client, { slug }: App, body: Body) =>
  countAll((step) => client.call("POST /apps/{slug}/replay", { params: { slug }, body: { ...body, ...step } }));

function summaryOf(app: App, { from, to }: Body, { matched, exact, deliveries = {} }: Count): string {
  const found = `Found ${exact ? "" : "up to "}${countOf(matched, "event")} in ${app.slug}, ${from ? `from ${from} to` : "before"} ${to}.`;
  const shares = Object.entries(deliveries).map(([id, events]) => `${events} to ${destinationLabel(app, id)}`);
  return matched > 0 && shares.length > 0 ? `${found} To send: ${shares.join(", ")}.` : found;
}

/** After an outage most of what is missing has not failed yet, so `--status failed` is seldom all that was meant. */
async function noteLeftOut(client: Client, app: App, body: Body): Promise<void> {
  const statuses = `${body.status}`.split(",").map((status) => status.trim().toLowerCase());
  const others = WAITING_STATUSES.filter((status) => !statuses.includes(status));
  if (!statuses.includes("failed") || others.length === 0) return;
  const { matched } = await count(client, app, { ...body, status: others });
  if (matched === 0) return;
  note(
    `--status leaves out ${countOf(matched, "event")} still waiting. Use --undelivered in its place to send all that is missing.`,
  );
}

/** Someone who names such events would otherwise only see that fewer were found. */
async function noteRejected(client: Client, { slug }: App, { ids, status }: Options): Promise<void> {
  if (!ids && !/rejected/i.test(status ?? "")) return;
  const { events } = await client.call("GET /events", { query: { app_slug: slug, status: "rejected", ids, limit: 1 } });
  if (events.length === 0) return;
  note(
    `Rejected events are never replayed. Correct the app's secret or allowed addresses, then press Recheck rejected events at ${client.baseUrl}/dashboard/apps/${slug}.`,
  );
}

function followReplay(client: Client, app: App, started: Replay): Promise<Replay> {
  const params = { id: started.id };
  let lastWait: string | undefined;
  return follow("Replay", started, {
    show({ delivered, failed, total, waitingFor: wait }) {
      // A replay's own deliveries stand in line all the time.
      const isHeld = wait && wait.reason !== "in_line";
      const line = isHeld
        ? `Waiting for ${destinationLabel(app, wait.destinationId)}: ${describeWait(wait)}.`
        : lastWait;
      if (line && line !== lastWait) note(line);
      lastWait = line;
      showProgress(delivered + failed, total, `sent, ${failed} failed`);
    },
    read: async (signal) => (await client.call("GET /replays/{id}", { params, signal })).replay,
    cancel: async () => (await client.call("POST /replays/{id}/cancel", { params })).replay,
  });
}

function outcomeOf({ id, status, total, delivered, failed }: Replay): string {
  if (status === "running") return `Replay ${id} is sending ${countOf(total, "event")}.`;
  const failures = failed > 0 ? ` ${failed} failed at the first attempt, and will be retried as usual.` : "";
  return `${status === "cancelled" ? "Cancelled. " : ""}${delivered} of ${countOf(total, "event")} delivered.${failures}`;
}

async function replay(options: Options): Promise<void> {
  const client = connect(process.env);
  const app = await chooseApp(client, options.app);
  const selection = { ...bodyOf(app, options), only_undelivered: options.undelivered };
  if (!selectsSome({ ...selection, to: undefined })) {
    throw usageError(
      "There is no start to the range. Add --since with an age such as 2h, or another selection, such as --undelivered.",
    );
  }
  // Fixed now, so that what arrives while the question is open is not replayed unasked.
  const body = { ...selection, to: selection.to ?? new Date().toISOString(), rate_per_s: options.rate };

  const counted = await count(client, app, body);
  const summary = summaryOf(app, body, counted) + unreadWarning(counted);
  await noteLeftOut(client, app, body);
  await noteRejected(client, app, options);
  if (options.dryRun || counted.matched === 0) return options.json ? printJson(counted) : print(summary);
  await confirm(summary, options, { verb: "replay", question: "Replay?", declined: "Nothing was replayed." });

  const params = { slug: app.slug };
  const answer = await startOnce((headers) => client.call("POST /apps/{slug}/replay", { params, headers, body }));
  const started = (answer as { replay: Replay }).replay;
  const result = options.wait ? await followReplay(client, app, started) : started;
  await (options.json ? printJson(result) : print(outcomeOf(result)));
  if (result.status === "cancelled" || result.failed > 0) process.exitCode = EXIT.failed;
}

export function addReplay(program: Command): void {
  const command = withActionFlags(program.command("replay"))
    .description("send a selection of events again, after showing how many")
    .option("--undelivered", "send each destination only what it lacks")
    .option("--rate <count>", "at most this many events a second", parseCount);
  withActionOptions(command)
    .addHelpText(
      "after",
      examples(
        "anyhook replay --since 2h --undelivered",
        "anyhook replay --destination billing --response 5xx",
        "anyhook replay --from 2026-08-03T09:00+09:00 --to 2026-08-04 --rate 5 --yes",
      ),
    )
    .action(replay);
}
