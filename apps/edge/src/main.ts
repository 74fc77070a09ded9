import { DatabaseError } from "@anyhook/db";
import { exitWith } from "@anyhook/server/run";
import { Command } from "commander";
import { type DeployOptions, deploy } from "./deploy.ts";
import { dev } from "./dev.ts";
import { DeployError } from "./wrangler.ts";

const program = new Command("edge");

program
  .command("dev")
  .description("run the Workers under workerd, behind one port")
  .action(() => dev(process.env));

program
  .command("deploy")
  .description("deploy to Cloudflare, or upgrade what is there")
  .option("--dry-run", "bundle and print the plan, with no account")
  .option("--take-over-hosts", "replace the DNS records or Workers that the relay's hosts have now")
  .option("--keep-ingest-logs", "have Cloudflare store the ingest Worker's log, with an inbound URL on each line")
  .action((options: DeployOptions) =>
    deploy(process.env, options).catch((error) => {
      if (error instanceof DatabaseError) exitWith(`The database at DATABASE_URL failed: ${error.message}.`);
      exitWith(error instanceof DeployError ? error.message : error);
    }),
  );

await program.parseAsync();
