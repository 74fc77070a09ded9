import { integer, parseDuration } from "@anyhook/core";
import { type Command, InvalidArgumentError, Option } from "commander";
import { usageError } from "./failure.ts";

export const jsonOption = () => new Option("--json", "print JSON, one value a line");

export const appOption = (description = "the app, where the account has several") =>
  new Option("-a, --app <slug>", description).argParser((slug) => slug.trim().toLowerCase());

export const DESTINATION_FLAG = "--destination <name, id or url>";

export const providerSecretOption = (description: string) =>
  new Option("--secret <secret>", description).env("ANYHOOK_PROVIDER_SECRET").argParser((secret) => secret.trim());

/** A duration means that long ago. A date or time is left for the relay to read. */
export const timeOption = (flag: string, description: string) =>
  new Option(`${flag} <time>`, description).argParser((text) => {
    const agoMs = /^\s*now\s*$/i.test(text) ? 0 : parseDuration(text.replace(/\s+ago\s*$/i, ""));
    if (agoMs !== null) return new Date(Date.now() - agoMs).toISOString();
    if (/^\s*\d{4}-/.test(text)) return text.trim();
    throw new InvalidArgumentError("Write how long ago, such as 30m, 2h or 7d, or a time such as 2026-08-03T09:00Z.");
  });

export function parseCount(text: string): number {
  const count = integer(1, Number.MAX_SAFE_INTEGER).parse(text.trim());
  if (count === null) throw new InvalidArgumentError("It must be a whole number, 1 or more.");
  return count;
}

/** `anyhook events` means `anyhook events list`, so a mistyped command would otherwise be read as an argument. */
export const defaultList = (parent: Command) =>
  parent
    .command("list", { isDefault: true })
    .allowExcessArguments()
    .hook("preAction", ({ args: [unknown] }) => {
      const known = parent.commands.map((command) => command.name()).join(", ");
      if (unknown) throw usageError(`There is no command '${parent.name()} ${unknown}'. Use one of: ${known}.`);
    });

/** For `addHelpText("after", …)`. */
export const examples = (...lines: string[]) => `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
