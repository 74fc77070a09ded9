import type { Client, Job } from "@anyhook/sdk/client";
import type { Command } from "commander";
import { chooseApp, connect } from "../connection.ts";
import { type ActionOptions, confirm, follow, startOnce, withActionOptions } from "../events/action.ts";
import { countAll, unreadWarning } from "../events/search.ts";
import { bodyOf, type Selection, selectsSome, withActionFlags } from "../events/selection.ts";
import { EXIT, usageError } from "../failure.ts";
import { examples } from "../options.ts";
import { countOf, print, printJson } from "../terminal/output.ts";
import { showProgress } from "../terminal/progress.ts";

function followErasure(client: Client, started: Job, total: number): Promise<Job> {
  const params = { id: started.id };
  return follow("Erasure", started, {
    show: ({ result }) => showProgress(result.erased ?? 0, total, "erased"),
    read: async (signal) => (await client.call("GET /jobs/{id}", { params, signal })).job,
    cancel: async () => (await client.call("POST /jobs/{id}/cancel", { params })).job,
  });
}

function outcomeOf({ id, status, result, error }: Job): string {
  if (status === "running") return `Erasure ${id} has started. \`anyhook jobs\` follows it.`;
  const ending = { done: "", cancelled: "Cancelled. ", failed: `Failed: ${error} ` }[status];
  return `${ending}${countOf(result.erased ?? 0, "event")} erased.${unreadWarning(result)}`;
}

async function erase(options: Selection & ActionOptions & { all?: true }): Promise<void> {
  const client = connect(process.env);
  const app = await chooseApp(client, options.app);
  const selection = bodyOf(app, options);
  if (options.all && selectsSome(selection))
    throw usageError("--all cannot go with a selection. Leave one of them out.");
  if (!options.all && !selectsSome(selection)) {
    throw usageError(
      "No events are selected. Add a selection such as --key VALUE, or --all for every event of the app.",
    );
  }
  const [params, body] = [{ slug: app.slug }, { ...selection, all: options.all }];

  const counted = await countAll((step) =>
    client.call("POST /apps/{slug}/erase", { params, body: { ...body, ...step } }),
  );
  const summary = `Found ${countOf(counted.matched, "event")} in ${app.slug}.${unreadWarning(counted)}`;
  // A script must not take it that all of someone's events have gone.
  if (counted.unread && counted.matched === 0 && !options.dryRun) process.exitCode = EXIT.failed;
  if (options.dryRun || counted.matched === 0) return options.json ? printJson(counted) : print(summary);
  await confirm(summary, options, {
    verb: "erase",
    question: "Erase? This cannot be undone.",
    declined: "Nothing was erased.",
  });

  const answer = await startOnce((headers) => client.call("POST /apps/{slug}/erase", { params, headers, body }));
  const started = (answer as { job: Job }).job;
  const job = options.wait ? await followErasure(client, started, counted.matched) : started;
  await (options.json ? printJson(job) : print(outcomeOf(job)));
  if (job.status === "cancelled" || job.status === "failed" || job.result.unread) process.exitCode = EXIT.failed;
}

export function addErase(program: Command): void {
  const command = withActionFlags(program.command("erase"))
    .description("erase a selection of events for good, after showing how many")
    .option("--all", "every event of the app");
  withActionOptions(command)
    .addHelpText("after", examples("anyhook erase --key cus_1", "anyhook erase --where body.livemode=false --dry-run"))
    .action(erase);
}
