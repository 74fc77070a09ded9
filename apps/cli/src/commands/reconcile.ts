import type { Job } from "@anyhook/sdk/client";
import type { Command } from "commander";
import { chooseApp, connect } from "../connection.ts";
import { follow, startOnce } from "../events/action.ts";
import { EXIT } from "../failure.ts";
import { appOption, examples, jsonOption, timeOption } from "../options.ts";
import { countOf, note, print, printJson, styled } from "../terminal/output.ts";
import { showStatus } from "../terminal/progress.ts";

function countsOf({ result: { checked = 0, recovered = 0, unrecoverable } }: Job): string {
  const lost = unrecoverable ? `; ${unrecoverable} missing that could not be recovered` : "";
  return `${countOf(checked, "event")} checked; ${recovered} recovered${lost}.`;
}

function outcomeOf(job: Job): string {
  if (job.status === "running") return `Reconciliation ${job.id} has started. \`anyhook jobs\` follows it.`;
  return { done: "", cancelled: "Cancelled. ", failed: `Failed: ${job.error} ` }[job.status] + countsOf(job);
}

async function reconcile(options: { app?: string; since?: string; wait: boolean; json?: boolean }): Promise<void> {
  const client = connect(process.env);
  const { slug } = await chooseApp(client, options.app, (app) => app.connected);
  const request = { params: { slug }, body: { since: options.since } };
  let { job } = await startOnce((headers) => client.call("POST /apps/{slug}/reconcile", { ...request, headers }));
  const params = { id: job.id };
  if (options.wait) {
    job = await follow("Reconciliation", job, {
      show: (running) => showStatus(`${countsOf(running)} ${running.error ?? ""}`),
      read: async (signal) => (await client.call("GET /jobs/{id}", { params, signal })).job,
      cancel: async () => (await client.call("POST /jobs/{id}/cancel", { params })).job,
    });
  }
  await (options.json ? printJson(job) : print(outcomeOf(job)));
  if (job.status === "running") return;

  // The log of a disabled webhook can be read to its end, and all is still not well.
  const { connection } = await client.call("GET /apps/{slug}/connection", { params: { slug } });
  if (job.status === "done" && connection.error) note(styled("yellow", connection.error));
  const { gap } = connection;
  if (gap) note(styled("yellow", `Events from ${gap.from} to ${gap.to} may be missing. The log no longer had them.`));
  if (job.status !== "done" || job.result.unrecoverable || connection.error) process.exitCode = EXIT.failed;
}

export function addReconcile(program: Command): void {
  program
    .command("reconcile")
    .description("read the provider's log now, and recover the events that never arrived")
    .addOption(appOption())
    .addOption(timeOption("--since", "read back to this time, or this long ago, such as 2d"))
    .option("--no-wait", "return once it has started")
    .addOption(jsonOption())
    .addHelpText("after", examples("anyhook reconcile", "anyhook reconcile --app shop --since 3d"))
    .action(reconcile);
}
