import { Option } from "commander";
import { usageError } from "./failure.ts";
import { readTextFile } from "./text-file.ts";

export const readScriptFile = (path: string) => readTextFile(path, "script");

/** A name alone takes its value from the shell, which keeps a secret out of the command's history. */
function addVariable(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [name = "", ...rest] = text.split("=");
  const value = rest.length > 0 ? rest.join("=") : process.env[name];
  if (!name || value === undefined) throw usageError(`--env ${name} needs a value. Write NAME=value, or export NAME.`);
  return { ...earlier, [name]: value };
}

export const envOption = () =>
  new Option("--env <NAME[=value]>", "a variable for the script; may be repeated").argParser(addVariable);
