import type { Command } from "commander";
import { examples } from "../options.ts";
import { print } from "../terminal/output.ts";
import { clearProgress, showProgress } from "../terminal/progress.ts";

export function addMoveToPostgres(program: Command): void {
  program
    .command("move-to-postgres")
    .description("copy a stopped relay's embedded database into the empty Postgres at DATABASE_URL")
    .addHelpText("after", examples("DATABASE_URL=postgres://relay@db.internal/relay anyhook move-to-postgres"))
    .action(async () => {
      const { exitWith, moveToPostgres } = await import("@anyhook/server/commands");
      const generated = await moveToPostgres(process.env, showProgress).finally(clearProgress).catch(exitWith);

      print("Everything is in Postgres. Start the relay with DATABASE_URL set, and the same ANYHOOK_DATA_DIR.");
      for (const { variable, path } of generated) print(`Set ${variable} to what is in ${path}`);
      print("The embedded database is kept as it was, and the relay now refuses to start on it.");
    });
}
