import type { Command } from "commander";
import { configurationText } from "../config/write-file.ts";
import { connect } from "../connection.ts";
import { convert } from "../hookdeck/convert.ts";
import { readExport } from "../hookdeck/export-files.ts";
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

function importHookdeck(files: string[]): void {
  const { connections, transformations, isCutShort } = readExport(files);
  const { apps, warnings, withSecrets } = convert(connections, transformations);
  const { text, variables } = configurationText({ apps });
  process.stdout.write(text);

  const hasScripts = Object.values(apps).some(({ destinations }) => destinations?.some(({ transform }) => transform));
  const notes = [
    isCutShort && "Hookdeck has a next page of connections, which is missing here. Give each page as a file, in order.",
    ...warnings,
    "Deliveries carry AnyHook-Signature in place of Hookdeck's signature, and an event that a sender repeats is delivered once.",
    hasScripts && "A script that returns nothing fails its delivery, which is retried. To drop an event, return null.",
    variables.length > 0 && `The export lacks some values. Set these variables to apply it: ${variables.join(", ")}.`,
    withSecrets.length > 0 &&
      `The file holds the export's secrets of ${withSecrets.join(", ")}. Put variables in their place before you commit it.`,
  ];
  for (const line of notes) if (line) note(line);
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
    .action(importHookdeck);
}
