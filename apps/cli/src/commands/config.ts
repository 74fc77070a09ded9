import type { Command } from "commander";
import { configurationText } from "../config/write-file.ts";
import { connect } from "../connection.ts";
import { CommandError } from "../failure.ts";
import { examples } from "../options.ts";
import { note } from "../terminal/output.ts";

async function exportAccount(): Promise<void> {
  const client = connect(process.env);
  const { text, variables } = configurationText(await client.call("GET /config"), {
    areSecretsStored: true,
    comment: `yaml-language-server: $schema=${client.baseUrl}/api/v1/config/schema`,
  });
  process.stdout.write(text);
  if (variables.length > 0) note(`To apply this to another account, set these variables: ${variables.join(", ")}.`);
}

async function importFiles(files: string[]): Promise<void> {
  const { importHookdeck } = await import("../hookdeck/import.ts");
  try {
    importHookdeck(files);
  } catch (error) {
    // The importer is bundled apart, with its own copy of the class.
    const { message, exitCode } = error as CommandError;
    throw exitCode ? new CommandError(message, exitCode) : error;
  }
}

export function addConfig(program: Command): void {
  const config = program
    .command("config")
    .description("write a file for `anyhook apply`")
    .addHelpText(
      "after",
      examples(
        "anyhook config export > anyhook.yaml",
        "anyhook config import hookdeck connections.json transformations.json > anyhook.yaml",
      ),
    );
  config.command("export").description("print the account as such a file, without its secrets").action(exportAccount);
  config
    .command("import")
    .description("print such a file from another service's export")
    .command("hookdeck")
    .description("from Hookdeck's connections; what does not carry over is named on standard error")
    .argument("<files...>", "the list of connections, then any further pages and the list of transformations")
    .action(importFiles);
}
