import { DatabaseError } from "@anyhook/db";
import { exitWith } from "@anyhook/server/run";
import { Command } from "commander";
import { deploy } from "./deploy.ts";
import { dev } from "./dev.ts";
import { WranglerError } from "./wrangler.ts";

const program = new Command("edge");

program
  .command("dev")
  .description("run the three Workers under workerd, behind one port")
  .action(() => dev(process.env));

program
  .command("deploy")
  .description("deploy to Cloudflare, or upgrade what is there")
  .option("--dry-run", "bundle and print the plan, with no account")
  .action(({ dryRun = false }: { dryRun?: boolean }) =>
    deploy(process.env, dryRun).catch((error) => {
      if (error instanceof DatabaseError) exitWith(`The database at DATABASE_URL failed: ${error.message}.`);
      exitWith(error instanceof WranglerError ? error.message : error);
    }),
  );

await program.parseAsync();
