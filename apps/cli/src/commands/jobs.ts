import type { Job } from "@anyhook/sdk/client";
import type { Command } from "commander";
import { connect } from "../connection.ts";
import { defaultList, examples, jsonOption } from "../options.ts";
import { note, printJson, printTable } from "../terminal/output.ts";

async function show(jobs: Job[], json: boolean | undefined): Promise<void> {
  if (json) {
    for (const job of jobs) await printJson(job);
    return;
  }
  printTable(
    jobs.map(({ id, type, status, createdAt, result, error }) => {
      const counts = Object.entries(result).map(([name, count]) => `${count} ${name}`);
      return [createdAt, id, type, status, error ?? counts.join(", ")];
    }),
  );
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const { jobs } = await connect(process.env).call("GET /jobs");
  await show(jobs, json);
  if (jobs.length === 0) note("This account has had no long work, such as a replay, in the last week.");
}

async function cancel(id: string, { json }: { json?: boolean }): Promise<void> {
  const { job } = await connect(process.env).call("POST /jobs/{id}/cancel", { params: { id } });
  await show([job], json);
}

export function addJobs(program: Command): void {
  const jobs = program
    .command("jobs")
    .description("follow long work, such as a replay or an erasure")
    .addHelpText("after", examples("anyhook jobs", "anyhook jobs cancel ID"));
  defaultList(jobs).description("list the latest jobs, newest first").addOption(jsonOption()).action(list);
  jobs
    .command("cancel")
    .description("stop a replay or an erasure")
    .argument("<id>")
    .addOption(jsonOption())
    .action(cancel);
}
