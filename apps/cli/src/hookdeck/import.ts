import { configurationText } from "../config/write-file.ts";
import { note } from "../terminal/output.ts";
import { convert } from "./convert.ts";
import { readExport } from "./export-files.ts";

export function importHookdeck(files: string[]): void {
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
