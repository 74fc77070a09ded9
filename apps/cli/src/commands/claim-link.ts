import type { Command } from "commander";
import { connect } from "../connection.ts";
import { examples, jsonOption } from "../options.ts";
import { note, print, printJson } from "../terminal/output.ts";

async function claimLink({ json }: { json?: boolean }): Promise<void> {
  const link = await connect(process.env).call("POST /claim-link");
  if (json) await printJson(link);
  else print(link.claim_url);
  note("Open it to keep this endpoint. Any earlier claim link has stopped working.");
}

export function addClaimLink(program: Command): void {
  program
    .command("claim-link")
    .description("get a new claim link for an unclaimed account, in place of the one before")
    .addOption(jsonOption())
    .addHelpText("after", examples("anyhook claim-link"))
    .action(claimLink);
}
